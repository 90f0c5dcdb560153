// What the page and web/bridge/ say to each other. A puzzle travels as the text of a puzzle file.

/** Measured in cells, each of which is 1 across its flats. */
export interface Point {
  x: number;
  y: number;
}

/** Each `turn` brings the tile's next label to the top: a sixth of a turn anticlockwise. */
export interface Placement {
  peg: number;
  tile: number;
  turn: number;
}

/** The player's moves, without the givens. `cells` is empty, or has an entry for each cell. */
export interface Position {
  tiles: readonly Placement[];
  cells: readonly (number | null)[];
}

export interface Edge {
  peg: number;
  side: number;
}

interface CommonView {
  text: string;
  title: string;
  summary: string;
  instructions: string;
}

export interface TilesView extends CommonView {
  kind: 'tiles';
  pegs: Point[];
  tiles: string[];
  givens: Placement[];
  border?: { label: string; fill: string; ink: string; edges: Edge[] };
}

export interface MagicView extends CommonView {
  kind: 'magic';
  cells: (Point & { name: string; given?: number })[];
  lines: { cells: number[]; last: Point; beyond: Point }[];
  values: number[];
  largest: number;
}

/** A magic hexagon that is too large to play. */
export interface MapView extends CommonView {
  kind: 'map';
  picture: string;
}

export type View = TilesView | MagicView | MapView;

export interface Judgement {
  solved: boolean;
  empty: number;
  faults: { kind: string; text: string; cells: number[] }[];
  edges: (Edge & { right: boolean })[];
  lines: { total: number; empty: number; right: boolean }[];
}

/** `line` counts from 1, and is 0 where no one line is meant. */
export interface Remark {
  line: number;
  text: string;
}

export interface Entry {
  notes: Remark[];
  error?: Remark;
  puzzle?: { text: string; summary: string };
}

export interface Outcome {
  status: 'solvable' | 'unsolvable' | 'unknown';
  text: string;
}

export interface Solved extends Outcome {
  repairs: { text: string; puzzle: string }[];
  view?: View;
  position?: Position;
}

/** `position` is what following the advice leads to. */
export interface Hint extends Outcome {
  advice?: 'step' | 'take-back' | 'shift';
  reasons: string[];
  cells: number[];
  about: number[];
  tile?: number;
  position: Position;
}

export interface Counted extends Outcome {
  counts?: { raw: string; named: string; distinct: string };
}

export interface Progress {
  steps: string;
  solutions: string;
  elapsed: string;
  share?: number;
  left?: string;
}

export type Wish = { difficulty: string; seed: string; givens?: number } & (
  { board: string; labels: string[]; eachOnce: boolean; halves: boolean } | { order: number }
);

interface Played {
  puzzle: string;
  position: Position;
}

/** For each operation, its request and its reply. */
interface Operations {
  presets: [object, { name: string; credit: string; text: string }[]];
  read: [{ text: string }, { entries: Entry[]; more: boolean }];
  describe: [{ puzzle: string }, View];
  face: [
    { puzzle: string; tile: number; turn: number; given: boolean },
    { picture: string; edges: string[] },
  ];
  picture: [Played, string];
  write: [Played, string];
  judge: [Played, Judgement];
  hint: [Played, Hint];
  solve: [{ puzzle: string }, Solved];
  count: [{ puzzle: string }, Counted];
  build: [{ order: string; sum: string; seed: string }, Solved];
  generate: [Wish, { view: View; difficulty: string }];
}

export type Operation = keyof Operations;
export type Request<Name extends Operation> = Operations[Name][0];
export type Reply<Name extends Operation> = Operations[Name][1];

export type Message = { progress: Progress } | { reply: unknown } | { error: Remark };
