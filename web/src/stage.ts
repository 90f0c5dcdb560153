// The table on which the puzzle lies: its title, its board, the controls and the status line.
import { type Board, Frame } from './boards/board';
import { MagicBoard } from './boards/magic';
import { TileBoard } from './boards/tiles';
import { Tray } from './boards/tray';
import { Viewport } from './boards/viewport';
import type { Core } from './core/core';
import type { View } from './core/protocol';
import { byId, onClick, picture, setAvailable } from './dom';
import type { Jobs, Spotlight } from './model/jobs';
import { type Change, NO_MOVES, type Session } from './model/session';
import { counted, sentence } from './words';

const NO_SPOTLIGHT: Spotlight = { cells: [] };

export class Stage {
  private readonly element = byId('stage', HTMLElement);
  private readonly viewport = new Viewport();
  private readonly tray = new Tray();
  /** What the board was made from: a view, or the picture of a map's solution. */
  private source: object | undefined;
  private board: Board | undefined;
  private lit = NO_SPOTLIGHT;

  constructor(
    private readonly core: Core,
    private readonly session: Session,
    private readonly jobs: Jobs,
  ) {
    onClick('turn-left', () => this.board?.turn?.(false));
    onClick('turn-right', () => this.board?.turn?.(true));
    onClick('flip', () => this.board?.flip?.());
    onClick('remove', () => this.board?.remove?.());
    onClick('undo', () => session.undo());
    onClick('redo', () => session.redo());
    onClick('clear', () => {
      if (this.canClear) session.play({ position: NO_MOVES }, 'Cleared the board.');
    });
    onClick('earlier-puzzle', () => this.page(-1));
    onClick('later-puzzle', () => this.page(1));
    document.addEventListener('keydown', (event) => this.undoByKey(event));
    session.subscribe((change) => this.show(change));
    jobs.subscribe(() => this.followReports());
  }

  private readonly say = (words: string): void => {
    byId('status', HTMLElement).textContent = words;
  };

  private get canClear(): boolean {
    return this.session.hasMoves && !this.session.state.game.solution;
  }

  private page(step: number): void {
    try {
      this.session.goTo(this.session.state.collection.index + step);
    } catch (cause) {
      this.say(sentence(cause));
    }
  }

  private show({ kind, deed }: Change): void {
    const { view, game, judgement } = this.session.state;
    const solved = judgement?.solved ?? game.solution?.filled !== undefined;
    const source = (view.kind === 'map' ? game.solution : undefined) ?? view;
    this.element.classList.toggle('solved', solved);
    this.element.classList.toggle('won', solved && !game.solution && kind === 'played');
    this.element.classList.toggle('built', this.session.isBuilt);
    this.showHeading();
    if (source !== this.source) this.lay(view);
    this.source = source;
    if (kind === 'opened') window.scrollTo({ top: 0 });
    this.board?.update?.();
    this.viewport.setOverview(solved);
    this.followReports(true);
    setAvailable(byId('undo', HTMLElement), this.session.canUndo);
    setAvailable(byId('redo', HTMLElement), this.session.canRedo);
    setAvailable(byId('clear', HTMLElement), this.canClear);
    this.say(`${deed} ${this.standing()}`.trim());
  }

  private showHeading(): void {
    const { view, game, collection } = this.session.state;
    const { index, games } = collection;
    const { seed, difficulty, number = 1 } = game.origin ?? {};
    const place = games.length === 1 && number > 1 ? `, no.\u00a0${number}` : '';
    const facts = [view.summary, difficulty, seed && `seed\u00a0${seed}${place}`];
    document.title = `${view.title} · sixfold`;
    document.body.dataset.kind = view.kind;
    byId('title', HTMLElement).textContent = view.title;
    byId('summary', HTMLElement).textContent = facts.filter(Boolean).join(' · ');
    byId('instructions', HTMLElement).textContent = view.instructions;
    byId('pager', HTMLElement).hidden = games.length < 2;
    byId('place-in-set', HTMLElement).textContent = `${index + 1} of ${games.length}`;
    setAvailable(byId('earlier-puzzle', HTMLElement), index > 0);
    setAvailable(byId('later-puzzle', HTMLElement), index + 1 < games.length);
  }

  private lay(view: View): void {
    const board = (this.board = this.makeBoard(view));
    const tiles = view.kind === 'tiles' ? view : undefined;
    for (const id of ['turn-left', 'turn-right']) byId(id, HTMLElement).hidden = !tiles?.turns;
    byId('flip', HTMLElement).hidden = !tiles?.tiles.some(({ flips }) => flips);
    byId('legend', HTMLElement).replaceChildren(...(board.legend ? [board.legend] : []));
    byId('board', HTMLElement).tabIndex = view.kind === 'map' ? 0 : -1;
    this.tray.show(board.tray);
    this.viewport.show(board);
  }

  private makeBoard(view: View): Board {
    if (view.kind === 'tiles') return new TileBoard(this.core, this.session, view, this.say);
    if (view.kind === 'magic') return new MagicBoard(this.session, view, this.say);
    const { puzzle, solution } = this.session.state.game;
    const source = solution ? solution.filled?.picture : this.core.ask('picture', { puzzle });
    const drawn = source === undefined ? undefined : picture(source);
    const { width = 1, height = 1 } = drawn instanceof SVGSVGElement ? drawn.viewBox.baseVal : {};
    const corners = [
      { x: 0, y: 0 },
      { x: 1, y: height / width },
    ];
    const frame = new Frame('map', corners, 0);
    if (drawn) frame.element.append(drawn);
    return { frame, leastUnit: 0 };
  }

  // The board points at what the latest report speaks of.
  private followReports(afresh = false): void {
    const latest = this.jobs.all.find(({ report }) => report?.spotlight);
    const spotlight = latest?.report?.spotlight ?? NO_SPOTLIGHT;
    const isNew = spotlight !== this.lit;
    if (!isNew && !afresh) return;
    this.lit = spotlight;
    this.element.classList.toggle('advised', spotlight !== NO_SPOTLIGHT);
    this.board?.spotlight?.(spotlight);
    if (!isNew || spotlight === NO_SPOTLIGHT) return;
    this.viewport.fit();
    for (const part of ['#board .concerned', '#board .hinted', '#tray .hinted']) {
      this.element.querySelector(part)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
  }

  private standing(): string {
    const { view, game, judgement } = this.session.state;
    if (!judgement && game.solution && !game.solution.filled)
      return 'Its solution has to be found again.';
    if (this.session.isBuilt) return 'Every line has the same sum.';
    if (!judgement) return 'This one is too large to play, but you can check, solve and save it.';
    if (judgement.solved) return game.solution ? 'A solution is on show.' : 'The puzzle is solved.';
    const [fault, ...others] = judgement.faults;
    const more = others.length > 0 ? ` And ${counted(others.length, 'more fault')}.` : '';
    if (fault) return fault.text + more;
    const left = `${counted(judgement.empty, view.tiled ? 'peg' : 'cell')} to fill.`;
    if (this.session.hasMoves) return left;
    return view.tiled
      ? `${left} Drag a tile to a peg, or choose one and then the other.`
      : `${left} Choose a cell, then type or pick its number.`;
  }

  private undoByKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    if (document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) this.session.redo();
    else this.session.undo();
  }
}
