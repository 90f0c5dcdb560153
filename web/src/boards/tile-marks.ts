// What is drawn over a tile board: the labels of its rim, and a mark on each edge that is judged.
import type { Edge, Judgement, TilesView } from '../core/protocol';
import { svg } from '../dom';
import { between, distance, plus, translation, UNITS_PER_CELL, verdictMark } from './board';

/** In cells. */
export const RIM_DEPTH = 0.2;

// Each edge is drawn as if it were the top one, from -half to half, and then turned into place.
function placeOf(view: TilesView, { peg, side }: Edge) {
  const cell = view.cells[peg] ?? { x: 0, y: 0, outline: [] };
  const from = cell.outline[side] ?? cell;
  const to = cell.outline[(side + 1) % cell.outline.length] ?? cell;
  const angle = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  const transform = `${translation(plus(cell, between(from, to, 0.5)))} rotate(${angle})`;
  return { transform, angle, half: (distance(from, to) * UNITS_PER_CELL) / 2 };
}

export function rimBands(view: TilesView): SVGElement[] {
  const depth = RIM_DEPTH * UNITS_PER_CELL;
  return view.rim
    .filter(({ label }) => label)
    .map(({ label, fill, ink, ...edge }) => {
      const { transform, angle, half } = placeOf(view, edge);
      const far = half * (1 - 2 * RIM_DEPTH);
      const words = {
        transform: `translate(0 ${-depth / 2}) rotate(${Math.abs(angle) > 90 ? 180 : 0})`,
        'font-size': Math.min(15, (3.6 * far) / label.length),
        fill: ink,
      };
      return svg(
        'g',
        { transform },
        svg('path', { d: `M${1 - half} -1L${-far} ${-depth}H${far}L${half - 1} -1Z`, fill }),
        svg('text', words, label),
      );
    });
}

export function edgeMarks(view: TilesView, judgement: Judgement): SVGElement[] {
  const TEETH = 8;
  return judgement.edges.map((edge) => {
    const { transform, angle, half } = placeOf(view, edge);
    // Off the middle of the edge, where labels and arrows are.
    const mark = verdictMark(edge.right, `translate(${0.6 * half} 0) rotate(${-angle}) scale(0.6)`);
    const points = Array.from(
      { length: TEETH + 1 },
      (_, tooth) => `${0.9 * half * ((2 * tooth) / TEETH - 1)},${tooth % 2 ? 3 : -3}`,
    ).join(' ');
    const crack = edge.right ? [] : [svg('polyline', { class: 'crack', points })];
    return svg('g', { transform }, ...crack, mark);
  });
}
