// The table on which the puzzle lies: its title, its board, the controls and the status line.
import type { Board, Spotlight } from './boards/board';
import { MagicBoard } from './boards/magic';
import { TileBoard } from './boards/tiles';
import type { Core } from './core/core';
import type { View } from './core/protocol';
import { byId, html, onClick, picture, setAvailable } from './dom';
import { type Change, type Game, NO_MOVES, type State } from './game';
import { counted } from './words';

export class Stage {
  private readonly element = byId('stage', HTMLElement);
  private readonly status = byId('status', HTMLElement);
  private view: View | undefined;
  private board: Board | undefined;

  constructor(
    private readonly core: Core,
    private readonly game: Game,
  ) {
    onClick('turn-left', () => this.board?.turn?.(false));
    onClick('turn-right', () => this.board?.turn?.(true));
    onClick('remove', () => this.board?.remove?.());
    onClick('undo', () => game.undo());
    onClick('redo', () => game.redo());
    onClick('clear', () => {
      if (game.hasMoves) game.play(NO_MOVES, { deed: 'Cleared the board.' });
    });
    document.addEventListener('keydown', (event) => this.undoByKey(event));
    game.subscribe((change) => this.show(change));
  }

  spotlight(spotlight: Spotlight): void {
    this.board?.spotlight(spotlight);
    for (const hinted of this.element.querySelectorAll('.hinted')) {
      hinted.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
  }

  /** On a phone, the board may be out of sight of the button that changed it. */
  reveal(): void {
    byId('board', HTMLElement).scrollIntoView({ block: 'start' });
  }

  private readonly say = (words: string): void => {
    this.status.textContent = words;
  };

  private show({ deed, opened }: Change): void {
    const { state } = this.game;
    if (opened || state.view !== this.view) this.lay(state.view);
    if (opened) window.scrollTo({ top: 0 });
    this.board?.update();
    const solved = state.judgement?.solved ?? false;
    this.element.classList.toggle('solved', solved);
    this.element.classList.toggle('won', solved && !state.shown && !opened);
    byId('success-title', HTMLElement).textContent = state.shown ? 'A solution' : 'Solved!';
    byId('success-text', HTMLElement).textContent =
      state.view.kind === 'tiles' ? 'Every edge matches.' : 'Every line adds up.';
    setAvailable(byId('undo', HTMLElement), this.game.canUndo);
    setAvailable(byId('redo', HTMLElement), this.game.canRedo);
    setAvailable(byId('clear', HTMLElement), this.game.hasMoves);
    this.say(`${deed} ${this.standing(state)}`.trim());
  }

  private lay(view: View): void {
    this.view = view;
    this.board = this.makeBoard(view);
    document.title = `${view.title} · sixfold`;
    document.body.dataset.kind = view.kind;
    byId('title', HTMLElement).textContent = view.title;
    byId('summary', HTMLElement).textContent = view.summary;
    byId('instructions', HTMLElement).textContent = view.instructions;
    byId('tray', HTMLElement).replaceChildren(this.board.tray ?? '');
    const room = byId('board', HTMLElement);
    room.replaceChildren(this.board.element);
    room.scrollLeft = (room.scrollWidth - room.clientWidth) / 2;
  }

  private makeBoard(view: View): Board {
    if (view.kind === 'tiles') return new TileBoard(this.core, this.game, view, this.say);
    if (view.kind === 'magic') return new MagicBoard(this.game, view, this.say);
    const element = html('div', { class: 'map' }, picture(view.picture));
    return { element, update: () => undefined, spotlight: () => undefined };
  }

  private standing({ view, judgement }: State): string {
    if (!judgement) return '';
    if (judgement.solved) return 'The puzzle is solved.';
    const [fault, ...others] = judgement.faults;
    const more = others.length > 0 ? ` And ${counted(others.length, 'more fault')}.` : '';
    if (fault) return fault.text + more;
    const tiles = view.kind === 'tiles';
    const left = `${counted(judgement.empty, tiles ? 'peg' : 'cell')} to fill.`;
    if (this.game.hasMoves) return left;
    return tiles
      ? `${left} Drag a tile to a peg, or choose one and then the other.`
      : `${left} Choose a cell, then type or pick its number.`;
  }

  private undoByKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    if (document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) this.game.redo();
    else this.game.undo();
  }
}
