// The puzzle in play, the player's moves, and their history. The core judges every position.
import type { Core } from './core/core';
import type { Judgement, Position, View } from './core/protocol';
import type { SavedGame } from './link';

export const NO_MOVES: Position = { tiles: [], cells: [] };

export interface State {
  view: View;
  position: Position;
  /** Null for a heat map, which may be too large to judge without a pause. */
  judgement: Judgement | null;
  /** Whether the solver made this position, so that nobody is congratulated on it. */
  shown: boolean;
}

export interface Change {
  /** What happened, as a sentence for the status line. */
  deed: string;
  /** Whether another puzzle was opened. */
  opened: boolean;
}

interface Move {
  deed: string;
  /** A repaired or filled puzzle that takes the place of this one. */
  view?: View;
  shown?: boolean;
  /** Moves in a row with the same name, such as the digits of one number, are undone together. */
  run?: object;
}

export class Game {
  private current: State;
  private past: State[] = [];
  private future: State[] = [];
  private lastRun: object | undefined;
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(
    private readonly core: Core,
    view: View,
  ) {
    this.current = this.judged(view, NO_MOVES, false);
  }

  get state(): Readonly<State> {
    return this.current;
  }

  get saved(): SavedGame {
    return { puzzle: this.current.view.text, position: this.current.position };
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  get hasMoves(): boolean {
    const { tiles, cells } = this.current.position;
    return tiles.length > 0 || cells.some((cell) => cell !== null);
  }

  subscribe(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  /** Throws, and changes nothing, if the position does not belong to the puzzle. */
  open(view: View, position = NO_MOVES, shown = false): void {
    const state = this.judged(view, position, shown);
    this.past = [];
    this.future = [];
    this.become(state, { deed: '', opened: true });
  }

  play(position: Position, { deed, view = this.current.view, shown = false, run }: Move): void {
    const state = this.judged(view, position, shown);
    if (!run || run !== this.lastRun) this.past.push(this.current);
    this.future = [];
    this.become(state, { deed, opened: false }, run);
  }

  undo(): void {
    this.travel(this.past, this.future, 'Undone.');
  }

  redo(): void {
    this.travel(this.future, this.past, 'Redone.');
  }

  private travel(from: State[], to: State[], deed: string): void {
    const state = from.pop();
    if (!state) return;
    to.push(this.current);
    this.become(state, { deed, opened: false });
  }

  private judged(view: View, position: Position, shown: boolean): State {
    if (view.kind === 'map') return { view, position: NO_MOVES, shown, judgement: null };
    const judgement = this.core.ask('judge', { puzzle: view.text, position });
    return { view, position, shown, judgement };
  }

  private become(state: State, change: Change, run?: object): void {
    this.current = state;
    this.lastRun = run;
    for (const listener of this.listeners) listener(change);
  }
}
