// What the boards have in common: cells of any outline, laid out in a frame that can be scaled.
import type { Cell, Point } from '../core/protocol';
import { html, setVariables, svg } from '../dom';
import type { Spotlight } from '../model/jobs';

export interface Board {
  readonly frame: Frame;
  /** The width in pixels below which its cells are hard to read or to hit. */
  readonly leastUnit: number;
  /** The loose tiles or numbers. */
  readonly tray?: HTMLElement;
  /** What stands under the board. */
  readonly legend?: HTMLElement;
  /** Shows the session's present position. */
  update?(): void;
  spotlight?(spotlight: Spotlight): void;
  turn?(clockwise: boolean): void;
  flip?(): void;
  remove?(): void;
}

export const SOLUTION_ON_SHOW = 'This is a solution on show. Go back to your position to play on.';

export function boundsOf(points: Point[]): Point & { wide: number; high: number } {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, wide: Math.max(...xs) - x, high: Math.max(...ys) - y };
}

export const plus = (a: Point, b: Point, times = 1): Point => ({
  x: a.x + b.x * times,
  y: a.y + b.y * times,
});

export const between = (a: Point, b: Point, share: number) => plus(a, plus(b, a, -1), share);

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

// Drawings use larger units than cells, as browsers set very small text badly.
export const UNITS_PER_CELL = 100;

export const pointsOf = (path: Point[]) =>
  path.map(({ x, y }) => `${x * UNITS_PER_CELL},${y * UNITS_PER_CELL}`).join(' ');

export const translation = (point: Point) => `translate(${pointsOf([point])})`;

function drawing(className: string, { x, y, wide, high }: ReturnType<typeof boundsOf>) {
  const viewBox = [x, y, wide, high].map((length) => length * UNITS_PER_CELL).join(' ');
  return svg('svg', { class: className, viewBox, 'aria-hidden': 'true' });
}

/** Gives the element a cell's shape: a ground that takes the pointer, and a ring for its states. */
export function shaped<Kind extends HTMLElement>(element: Kind, outline: Point[]): Kind {
  const box = boundsOf(outline);
  setVariables(element, { wide: box.wide, high: box.high, 'centre-x': -box.x, 'centre-y': -box.y });
  const [ground, ring] = [drawing('ground', box), drawing('ring', box)];
  for (const part of [ground, ring]) part.append(svg('polygon', { points: pointsOf(outline) }));
  element.classList.add('cell');
  element.prepend(ground);
  element.append(ring);
  return element;
}

export const cornersOf = (cells: Cell[]) =>
  cells.flatMap((cell) => cell.outline.map((corner) => plus(cell, corner)));

export class Frame {
  readonly element: HTMLElement;
  readonly box: ReturnType<typeof boundsOf>;

  /** Holds the points, with this margin around them. */
  constructor(kind: string, points: Point[], margin: number) {
    const { x, y, wide, high } = boundsOf(points);
    this.box = { x: x - margin, y: y - margin, wide: wide + 2 * margin, high: high + 2 * margin };
    this.element = html('div', { class: `board ${kind}` });
    setVariables(this.element, { columns: this.box.wide, rows: this.box.high });
  }

  addCell(cell: HTMLElement, centre: Point): void {
    const { x, y } = plus(centre, this.box, -1);
    const fromMiddle = Math.hypot(x - this.box.wide / 2, y - this.box.high / 2);
    setVariables(cell, { x, y, distance: fromMiddle });
    this.element.append(cell);
  }

  /** A drawing over the whole frame. What it shows must also be said in words somewhere. */
  addLayer(className = ''): SVGElement {
    const layer = drawing(`layer ${className}`, this.box);
    this.element.append(layer);
    return layer;
  }
}

/** A tick in a disc or a cross in a diamond, so that shape tells them apart as well as colour. */
export function verdictMark(right: boolean, transform: string): SVGElement {
  const parts = right
    ? [svg('circle', { r: 10 }), svg('path', { class: 'sign', d: 'M-5 0.5l3.5 3.5 6.5-8' })]
    : [
        svg('path', { d: 'M0-14 14 0 0 14-14 0Z' }),
        svg('path', { class: 'sign', d: 'M-4-4 4 4M4-4-4 4' }),
      ];
  return svg('g', { class: `mark ${right ? 'right' : 'wrong'}`, transform }, ...parts);
}

export function showSpotlight(cells: HTMLElement[], hinted: number[], about: number[] = []): void {
  cells.forEach((cell, index) => {
    cell.classList.toggle('hinted', hinted.includes(index));
    cell.classList.toggle('concerned', about.includes(index));
  });
}
