// The puzzles that are open, the position in each, and its history. With jobs.ts, this is all the
// state of the page: every other part shows it, or asks it to change.
import type { Core } from '../core/core';
import type { Judgement, Pictures, Position, Solution, View, Wish } from '../core/protocol';

export const NO_MOVES: Position = { tiles: [], cells: [] };

/** Where a puzzle came from. One with no `difficulty` was built, and not generated. */
export interface Origin {
  seed: string;
  number?: number;
  difficulty?: string;
}

export interface Game {
  puzzle: string;
  position: Position;
  /** The solver's, while it is on show. The player's position waits beneath it. */
  solution?: Solution | undefined;
  origin?: Origin | undefined;
}

/** What was opened together: one puzzle, or a class set. */
export interface Collection {
  games: readonly Game[];
  index: number;
  pictures?: Pictures | undefined;
  wish?: Wish | undefined;
}

export interface Change {
  /** `opened` is for another collection, and `paged` for another puzzle of the same one. */
  kind: 'opened' | 'paged' | 'played';
  /** What happened, as a sentence for the status line. */
  deed: string;
}

interface State {
  collection: Collection;
  game: Game;
  view: View;
  /** Of the position on show. Null for a map, which may be too large to judge without a pause. */
  judgement: Judgement | null;
}

export function collectionOf(...puzzles: string[]): Collection {
  return { games: puzzles.map((puzzle) => ({ puzzle, position: NO_MOVES })), index: 0 };
}

const hasMoves = ({ tiles, cells }: Position) =>
  tiles.length > 0 || cells.some((cell) => cell !== null);

export class Session {
  private current: State;
  private past: Game[] = [];
  private future: Game[] = [];
  private lastRun: object | undefined;
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(
    private readonly core: Core,
    collection: Collection,
  ) {
    this.current = this.judged(collection);
  }

  get state(): Readonly<State> {
    return this.current;
  }

  /** What the board shows: the solution if there is one, and else the player's position. */
  get shown(): { puzzle: string; position: Position } {
    const { puzzle, position, solution } = this.current.game;
    return { puzzle: solution?.filled?.text ?? puzzle, position: solution?.position ?? position };
  }

  get pictures(): Pictures {
    return this.current.collection.pictures ?? {};
  }

  get isBuilt(): boolean {
    const { origin, solution } = this.current.game;
    return origin !== undefined && !origin.difficulty && solution !== undefined;
  }

  /** A built figure has no position beneath it to go back to. */
  get canUndo(): boolean {
    return !this.isBuilt && (this.past.length > 0 || this.current.game.solution !== undefined);
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  get hasMoves(): boolean {
    return hasMoves(this.shown.position);
  }

  subscribe(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  /** Like every change, it throws and changes nothing if the core refuses the result. */
  open(collection: Collection, deed = ''): void {
    this.start(collection, { kind: 'opened', deed });
  }

  goTo(index: number): void {
    const { collection } = this.current;
    if (collection.games[index]) this.start({ ...collection, index }, { kind: 'paged', deed: '' });
  }

  /** Moves in a row with the same `run`, such as the digits of one number, are undone together. */
  play(move: { position: Position; puzzle?: string }, deed: string, run?: object): void {
    const before = { ...this.current.game, solution: undefined };
    const state = this.with({ ...before, ...move });
    if (!run || run !== this.lastRun) this.past.push(before);
    this.future = [];
    this.become(state, { kind: 'played', deed }, run);
  }

  showSolution(solution: Solution | undefined): void {
    const deed = solution ? '' : 'Back at your position.';
    this.become(this.with({ ...this.current.game, solution }), { kind: 'played', deed });
  }

  undo(): void {
    if (!this.canUndo) return;
    if (this.current.game.solution) this.showSolution(undefined);
    else this.travel(this.past, this.future, 'Undone.');
  }

  redo(): void {
    this.travel(this.future, this.past, 'Redone.');
  }

  private start(collection: Collection, change: Change): void {
    const state = this.judged(collection);
    this.past = [];
    this.future = [];
    this.become(state, change);
  }

  private travel(from: Game[], to: Game[], deed: string): void {
    const game = from.pop();
    if (!game) return;
    to.push({ ...this.current.game, solution: undefined });
    this.become(this.with(game), { kind: 'played', deed });
  }

  private with(game: Game): State {
    const { collection, view } = this.current;
    const games = collection.games.map((each, index) => (index === collection.index ? game : each));
    const same = game.puzzle === this.current.game.puzzle;
    return this.judged({ ...collection, games }, same ? view : undefined);
  }

  private judged(collection: Collection, known?: View): State {
    const game = collection.games[collection.index];
    if (!game) throw new Error('there is no such puzzle');
    const { puzzle, position, solution } = game;
    const view =
      known ?? this.core.ask('describe', { puzzle, pictures: collection.pictures ?? {} });
    if (view.kind === 'map') return { collection, game, view, judgement: null };
    let judgement = this.core.ask('judge', { puzzle, position });
    if (solution) {
      judgement = this.core.ask('judge', { puzzle, position: solution.position ?? NO_MOVES });
      if (!judgement.solved) throw new Error('the solution does not belong to the puzzle');
    }
    return { collection, game, view, judgement };
  }

  private become(state: State, change: Change, run?: object): void {
    this.current = state;
    this.lastRun = run;
    for (const listener of this.listeners) listener(change);
  }
}
