// A place that can show a tile: a peg of the board, or a tile's own place in the tray.
import type { Core } from '../core/core';
import type { Lie, Point } from '../core/protocol';
import { html, picture, unseen } from '../dom';
import { shaped } from './board';

export interface Showing extends Lie {
  tile: number;
  name: string;
  given: boolean;
}

const TURN_MILLISECONDS = 140;

export class TileHolder {
  readonly element: HTMLButtonElement;
  readonly face = html('span', { class: 'face', 'aria-hidden': 'true' });
  /** The labels on show, clockwise. */
  edges: string[] = [];
  private readonly caption: HTMLElement;
  private readonly name = unseen('');
  private key = '';

  /** Triangles point two ways, so even a loose tile lies as it would on some `peg`. */
  constructor(
    private readonly core: Core,
    private readonly place: { peg: number; outline: Point[] },
    caption: string,
  ) {
    this.caption = html('span', { class: 'caption', 'aria-hidden': 'true' }, caption);
    const parts = [this.face, this.caption, this.name];
    const holder = html('button', { type: 'button', class: 'holder' }, ...parts);
    this.element = shaped(holder, place.outline);
  }

  show(puzzle: string, showing: Showing | undefined): void {
    const { tile = -1, turn = 0, flipped = false, given = false } = showing ?? {};
    const key = [tile, turn, flipped, given].join();
    if (key === this.key) return;
    this.key = key;
    const { peg } = this.place;
    const drawn = showing && this.core.ask('face', { puzzle, peg, tile, turn, flipped, given });
    this.caption.dataset.tile = showing?.name ?? '';
    this.edges = drawn?.edges ?? [];
    this.face.replaceChildren(...(drawn ? [picture(drawn.picture)] : []));
    this.element.classList.toggle('filled', showing !== undefined);
    this.element.classList.toggle('movable', showing?.given === false);
  }

  label(words: string, chosen: boolean): void {
    if (this.element.title !== words) this.element.title = this.name.textContent = words;
    this.element.setAttribute('aria-pressed', String(chosen));
  }

  /** Lets the face, which is already turned or turned over, swing into place. */
  swing(steps: number): void {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const frames = steps
      ? { rotate: [`${(-360 * steps) / this.place.outline.length}deg`, '0deg'] }
      : { scale: ['0 1', '1'] };
    this.face.animate(frames, { duration: TURN_MILLISECONDS, easing: 'ease-out' });
  }
}
