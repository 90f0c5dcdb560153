// What the boards have in common: hexagons laid out in a frame that scales with the page.
import type { Point } from '../core/protocol';
import { html, svg } from '../dom';

/** What a hint or a check points at. */
export interface Spotlight {
  cells: number[];
  about: number[];
  tile?: number;
}

export const NO_SPOTLIGHT: Spotlight = { cells: [], about: [] };

export interface Board {
  readonly element: HTMLElement;
  /** The loose tiles or numbers. */
  readonly tray?: HTMLElement;
  /** Shows the game's present position. */
  update(): void;
  spotlight(spotlight: Spotlight): void;
  turn?(clockwise: boolean): void;
  remove?(): void;
}

export const ACROSS_CORNERS = 2 / Math.sqrt(3);
export const SIDE_DEGREES = 60;

/** The outline of a cell. CSS gives it its look, and makes it the cell's target for a pointer. */
export function hexagon(className: string, pointed = false): SVGElement {
  const points = Array.from({ length: 6 }, (_, corner) => {
    const angle = ((corner + (pointed ? 0.5 : 0)) * Math.PI) / 3;
    return [Math.cos(angle), Math.sin(angle)].map((part) => (part * ACROSS_CORNERS) / 2).join();
  }).join(' ');
  const [width, height] = pointed ? [1, ACROSS_CORNERS] : [ACROSS_CORNERS, 1];
  const viewBox = [-width / 2, -height / 2, width, height].join(' ');
  return svg(
    'svg',
    { class: className, viewBox, 'aria-hidden': 'true' },
    svg('polygon', { points }),
  );
}

// Drawings use larger units than cells, as browsers set very small text badly.
export const UNITS_PER_CELL = 100;

export const translation = ({ x, y }: Point) =>
  `translate(${x * UNITS_PER_CELL} ${y * UNITS_PER_CELL})`;

export class Frame {
  readonly element: HTMLElement;
  private readonly low: Point;
  private readonly size: Point;

  /** Holds the points, with this margin around them. */
  constructor(kind: string, points: Point[], margin: Point) {
    const xs = points.map(({ x }) => x);
    const ys = points.map(({ y }) => y);
    this.low = { x: Math.min(...xs) - margin.x, y: Math.min(...ys) - margin.y };
    this.size = {
      x: Math.max(...xs) + margin.x - this.low.x,
      y: Math.max(...ys) + margin.y - this.low.y,
    };
    this.element = html('div', { class: `board ${kind}`, role: 'group', 'aria-label': 'Board' });
    this.element.style.setProperty('--columns', String(this.size.x));
    this.element.style.setProperty('--rows', String(this.size.y));
  }

  addCell(cell: HTMLElement, { x, y }: Point): void {
    const across = x - this.low.x;
    const down = y - this.low.y;
    cell.style.setProperty('--x', String(across));
    cell.style.setProperty('--y', String(down));
    const fromCentre = Math.hypot(across - this.size.x / 2, down - this.size.y / 2);
    cell.style.setProperty('--distance', String(fromCentre));
    this.element.append(cell);
  }

  /** A drawing over the whole frame. What it shows must also be said in words somewhere. */
  addLayer(): SVGElement {
    const box = [this.low.x, this.low.y, this.size.x, this.size.y];
    const viewBox = box.map((length) => length * UNITS_PER_CELL).join(' ');
    const layer = svg('svg', { class: 'layer', viewBox, 'aria-hidden': 'true' });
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

export function showSpotlight(cells: HTMLElement[], spotlight: Spotlight): void {
  cells.forEach((cell, index) => {
    cell.classList.toggle('hinted', spotlight.cells.includes(index));
    cell.classList.toggle('concerned', spotlight.about.includes(index));
  });
}
