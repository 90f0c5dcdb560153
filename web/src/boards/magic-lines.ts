// The totals of a magic figure's lines. Each stands at its line's end where there is room and it
// is plain which line is meant; the others are spelt out in a legend.
import type { Judgement, Line, MagicView, Point } from '../core/protocol';
import { button, html, svg } from '../dom';
import { numberText } from '../words';
import { between, distance, plus, pointsOf, translation, verdictMark } from './board';

type Total = Judgement['lines'][number];

// In cells. A total stands this far on the way from its last cell to the place beyond.
const TOTAL_REACH = 0.9;
const TOTAL_RADIUS = 0.3;

const spotOf = ({ last, beyond }: Line) => between(last, beyond, TOTAL_REACH);

export class LineTotals {
  readonly legend = html('div', { class: 'legend', role: 'group', 'aria-label': 'Lines' });
  private readonly atEnds: Line[] = [];
  private readonly entries = new Map<Line, HTMLElement>();

  constructor(
    private readonly view: MagicView,
    onChoice: (line: Line) => void,
  ) {
    for (const line of view.lines) {
      const spot = spotOf(line);
      const isFree =
        view.cells.every((cell) => distance(cell, spot) > 0.45 + TOTAL_RADIUS) &&
        this.atEnds.every((other) => distance(spotOf(other), spot) > 1.7 * TOTAL_RADIUS);
      if (line.straight && isFree) {
        this.atEnds.push(line);
      } else {
        const entry = button('', () => onChoice(line));
        this.entries.set(line, entry);
        this.legend.append(entry);
      }
    }
  }

  /** Points that the board's frame has to hold. */
  get reach(): Point[] {
    const corner = { x: TOTAL_RADIUS, y: TOTAL_RADIUS };
    return this.atEnds.flatMap((line) => [
      plus(spotOf(line), corner),
      plus(spotOf(line), corner, -1),
    ]);
  }

  show(layer: SVGElement, judgement: Judgement, active: Line[]): void {
    const badges = this.view.lines.flatMap((line, index) => {
      const total = judgement.lines[index];
      if (!total) return [];
      const verdict = total.right ? 'right' : 'wrong';
      const state = `total ${total.empty > 0 ? 'partial' : verdict}`;
      const className = active.includes(line) ? `${state} active` : state;
      const entry = this.entries.get(line);
      if (!entry) return total.empty < line.cells.length ? badge(line, total, className) : [];
      entry.className = className;
      entry.textContent = this.spelt(line, total);
      return [];
    });
    layer.replaceChildren(...badges);
  }

  private spelt({ cells, sum }: Line, { total, empty, right }: Total): string {
    const terms = cells.map((cell) => this.view.cells[cell]?.name).join('+');
    const goal = sum === undefined ? terms : `${terms} = ${numberText(sum)}`;
    if (empty === cells.length) return goal;
    if (empty > 0) return `${goal} (${numberText(total)} so far)`;
    return right ? `${terms} = ${numberText(total)} ✓` : `${goal} (${numberText(total)}) ✕`;
  }
}

function badge(line: Line, { total, empty, right }: Total, className: string): SVGElement {
  const points = pointsOf([0.52, 0.64].map((share) => between(line.last, line.beyond, share)));
  const text = numberText(total);
  const disc = svg(
    'g',
    { transform: translation(spotOf(line)) },
    svg('circle', { r: 26 }),
    svg('text', { 'font-size': Math.min(29, 72 / text.length) }, text),
  );
  if (empty === 0) disc.append(verdictMark(right, 'translate(20 -20) scale(0.9)'));
  return svg('g', { class: className }, svg('polyline', { points }), disc);
}
