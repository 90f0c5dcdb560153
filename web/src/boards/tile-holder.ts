// A place that can show a tile: a peg of the board, or a tile's own place in the tray.
import type { Core } from '../core/core';
import { html, picture } from '../dom';
import { hexagon, SIDE_DEGREES } from './board';

export interface Showing {
  tile: number;
  turn: number;
  given: boolean;
}

const TURN_MILLISECONDS = 140;

export class TileHolder {
  readonly element: HTMLButtonElement;
  readonly face = html('span', { class: 'face', 'aria-hidden': 'true' });
  /** The labels on show, clockwise from the top. */
  edges: string[] = [];
  private key = '';

  constructor(
    private readonly core: Core,
    private readonly puzzle: string,
    caption: string,
  ) {
    this.element = html(
      'button',
      { type: 'button', class: 'cell holder' },
      hexagon('ground'),
      html('span', { class: 'caption' }, caption),
      this.face,
      hexagon('ring'),
    );
  }

  show(showing: Showing | undefined): void {
    const key = showing ? [showing.tile, showing.turn, showing.given].join() : '';
    if (key === this.key) return;
    this.key = key;
    const drawn = showing && this.core.ask('face', { puzzle: this.puzzle, ...showing });
    this.edges = drawn?.edges ?? [];
    this.face.replaceChildren(...(drawn ? [picture(drawn.picture)] : []));
    this.element.classList.toggle('movable', showing?.given === false);
  }

  /** Lets the face, which is already turned, swing into place. */
  swing(clockwise: boolean): void {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const rotate = [`${clockwise ? -SIDE_DEGREES : SIDE_DEGREES}deg`, '0deg'];
    this.face.animate({ rotate }, { duration: TURN_MILLISECONDS, easing: 'ease-out' });
  }
}
