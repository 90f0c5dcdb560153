// What is drawn over a tile board: the border's labels, and a mark on each edge that is judged.
import type { Edge, Judgement, Point, TilesView } from '../core/protocol';
import { svg } from '../dom';
import { SIDE_DEGREES, translation, verdictMark } from './board';

/** In cells. */
export const BORDER_DEPTH = 0.2;

const pegOf = (view: TilesView, { peg }: Edge): Point => view.pegs[peg] ?? { x: 0, y: 0 };

// Each edge is drawn as if it were the top one, and then turned into place.
const onEdge = (view: TilesView, edge: Edge) =>
  `${translation(pegOf(view, edge))} rotate(${edge.side * SIDE_DEGREES}) translate(0 -50)`;

export function borderBands(view: TilesView): SVGElement[] {
  if (!view.border) return [];
  const { label, fill, ink, edges } = view.border;
  const size = Math.min(14, 60 / label.length);
  return edges.map((edge) => {
    const upright = edge.side >= 2 && edge.side <= 4 ? 180 : 0;
    const transform = `translate(0 -11) rotate(${upright})`;
    return svg(
      'g',
      { transform: onEdge(view, edge) },
      svg('path', { d: 'M-28-1-17-20H17L28-1Z', fill }),
      svg('text', { transform, 'font-size': size, fill: ink }, label),
    );
  });
}

export function edgeMarks(view: TilesView, judgement: Judgement): SVGElement[] {
  return judgement.edges.map((edge) => {
    const upright = `rotate(${-edge.side * SIDE_DEGREES})`;
    // Off the middle of the edge, where labels and arrows are.
    const mark = verdictMark(edge.right, `translate(15 0) ${upright} scale(0.62)`);
    const crack = svg('path', {
      class: 'crack',
      d: 'M-27 0l3-3 6 6 6-6 6 6 6-6 6 6 6-6 6 6 6-6 3 3',
    });
    return svg('g', { transform: onEdge(view, edge) }, ...(edge.right ? [] : [crack]), mark);
  });
}
