// What the page and web/bridge/ say to each other. A puzzle travels as the text of a puzzle file.

/** Measured in cells, each of which is 1 across its flats. */
export interface Point {
  x: number;
  y: number;
}

/** The outline goes clockwise about the centre. A tile's side `s` starts at corner `s`. */
export interface Cell extends Point {
  name: string;
  outline: Point[];
}

/** Each `turn` brings the tile's next label to its first side: one step anticlockwise. */
export interface Lie {
  turn: number;
  flipped?: boolean;
}

export interface Placement extends Lie {
  peg: number;
  tile: number;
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

export interface Coloured {
  label: string;
  fill: string;
  ink: string;
}

interface CommonView {
  title: string;
  summary: string;
  instructions: string;
  /** Whether the givens leave nothing to fill. */
  full: boolean;
  tiled: boolean;
}

export interface TilesView extends CommonView {
  kind: 'tiles';
  cells: Cell[];
  tiles: { name: string; flips: boolean }[];
  turns: boolean;
  givens: Placement[];
  rim: (Edge & Coloured)[];
  wordSize?: number;
}

export interface Line {
  cells: number[];
  last: Point;
  beyond: Point;
  straight: boolean;
  sum?: number;
}

export interface MagicView extends CommonView {
  kind: 'magic';
  cells: (Cell & { given?: number })[];
  lines: Line[];
  strokes: Point[][];
  values: number[];
}

/** A puzzle that is too large to play, and is shown as a picture. */
export interface MapView extends CommonView {
  kind: 'map';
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
  /** `files` are the pictures that it names. */
  puzzle?: { text: string; summary: string; files: string[] };
}

export interface Outcome {
  status: 'solvable' | 'unsolvable' | 'unknown';
  text: string;
}

/** The solver's solution of this number, from 1. That of a map is `filled`. */
export interface Solution {
  number: number;
  position?: Position;
  filled?: { text: string; picture: string };
}

export interface Repair {
  text: string;
  puzzle: string;
  cells: number[];
  tile?: number;
  movesGiven: boolean;
}

export interface Solved extends Outcome {
  repairs: Repair[];
  solution?: Solution;
}

/** `position` is what following the advice leads to. */
export interface Hint extends Outcome {
  advice?: 'step' | 'take-back' | 'shift';
  step?: { where: string; why: string; move: string };
  /** Whether the step starts from its tile, so that its peg is the answer. */
  tileFirst?: boolean;
  /** The moves to take back, or the cases of a step. */
  reasons: string[];
  cells: number[];
  about: number[];
  tile?: number;
  position: Position;
}

export interface Counts {
  raw: string;
  named: string;
  distinct: string;
}

export interface Counted extends Outcome {
  counts: Counts;
  sums: { sum: number; counts: Counts }[];
}

export interface Estimate {
  exact: boolean;
  raw?: number;
  interval?: [number, number];
  duration?: string;
}

export interface Progress {
  share?: number;
  solutions?: string;
  secondsLeft?: number;
  left?: string;
}

/** Names and values, as the command takes them in flags. */
export type Settings = [string, string][];

/** SVG, by the name of its file. */
export type Pictures = Record<string, string>;

export type Wish = { like: string } | { settings: Settings; pairs?: string; decoys?: string };

/** `answer` is the same for grids with the same solution, however they are held. */
export interface Design {
  text: string;
  number: number;
  difficulty: string;
  answer: string;
}

/** In millimetres. */
export interface Page {
  text: string;
  width: number;
  height: number;
}

export interface Printout {
  sheets: Page[];
  keys: Page[];
  warnings: string[];
  /** Whether the time ran out before the last page. */
  cutShort: boolean;
}

interface Played {
  puzzle: string;
  position: Position;
}

interface Drawing {
  puzzles: string[];
  pictures: Pictures;
  settings: Settings;
  position?: Position;
  title?: string;
  seconds?: number;
}

/** For each operation, its request and its reply. The core keeps the last `pictures` it was sent. */
interface Operations {
  presets: [object, { name: string; credit: string; text: string }[]];
  read: [{ text: string; pictures?: Pictures }, { entries: Entry[]; more: boolean }];
  figure: [{ settings: Settings }, string];
  describe: [{ puzzle: string; pictures?: Pictures }, View];
  face: [
    Required<Placement> & { puzzle: string; given: boolean },
    { picture: string; edges: string[] },
  ];
  colours: [{ puzzle: string; labels: string[] }, Coloured[]];
  picture: [{ puzzle: string }, string];
  write: [Played, string];
  judge: [Played, Judgement];
  hint: [Played, Hint];
  solve: [{ puzzle: string; number: number; seed: string; pictures: Pictures }, Solved];
  /** Checkpoints go out and come back as the text of their files. */
  count: [{ puzzle: string; shard: number; shards: number } | { saved: string }, string];
  merge: [{ shards: string[] }, Counted];
  estimate: [{ puzzle: string; cores: number }, Estimate];
  explain: [{ puzzle: string }, string];
  export: [{ puzzle: string; ending: string }, string];
  generate: [
    Wish & { howMany: number; seed: string; seen: string[] },
    { puzzles: Design[]; remarks: string[] },
  ];
  draw: [Drawing, Printout];
}

export type Operation = keyof Operations;
export type Request<Name extends Operation> = Operations[Name][0];
export type Reply<Name extends Operation> = Operations[Name][1];

export type News = { progress: Progress } | { saved: string };
export type Message = News | { reply: unknown } | { error: { text: string; setting: string } };

/** The core's word on a request that makes no sense. It may start with the setting at fault. */
export class Refusal extends Error {
  readonly setting: string;

  constructor({ text, setting }: { text: string; setting: string }) {
    super(text);
    this.setting = setting;
  }
}
