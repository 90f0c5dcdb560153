// A magic hexagon in play. Numbers are typed, or picked from the tray, which stands in for a
// phone's keypad: that would cover the board, and often has no minus sign.
import type { Judgement, MagicView } from '../core/protocol';
import { button, html, setAvailable, svg } from '../dom';
import type { Game } from '../game';
import { numberText } from '../words';
import { ArrowGroup } from './arrows';
import {
  type Board,
  Frame,
  hexagon,
  showSpotlight,
  type Spotlight,
  translation,
  UNITS_PER_CELL,
  verdictMark,
} from './board';

type Line = MagicView['lines'][number];

// Where a line's total stands, on the way from its last cell to the place beyond.
const TOTAL_REACH = 0.9;

export class MagicBoard implements Board {
  readonly element: HTMLElement;
  readonly tray = html('div', { class: 'tray numbers', role: 'group', 'aria-label': 'Numbers' });
  private readonly cells: { element: HTMLElement; input: HTMLInputElement }[];
  private readonly numbers = new Map<number, HTMLButtonElement>();
  private readonly totals: SVGElement;
  private current: number;
  private typing: { cell: number } | undefined;

  constructor(
    private readonly game: Game,
    private readonly view: MagicView,
    private readonly say: (words: string) => void,
  ) {
    const frame = new Frame('magic', view.cells, { x: 1.25, y: 1.15 });
    this.element = frame.element;
    this.cells = view.cells.map((place, cell) => {
      const input = this.makeInput(cell);
      const element = html(
        'label',
        { class: place.given === undefined ? 'cell' : 'cell given' },
        hexagon('ground', true),
        html('span', { class: 'caption', 'aria-hidden': 'true' }, place.name),
        input,
        hexagon('ring', true),
      );
      frame.addCell(element, place);
      return { element, input };
    });
    this.totals = frame.addLayer();
    for (const value of view.values) {
      const chip = button(numberText(value), () => this.pick(value), 'chip');
      this.numbers.set(value, chip);
      this.tray.append(chip);
    }
    const digits = Math.max(2, ...view.values.map((value) => String(value).length));
    for (const part of [this.element, this.tray]) part.style.setProperty('--digits', `${digits}`);
    this.current = Math.max(0, this.shown().indexOf(null));
    new ArrowGroup(this.cells.map(({ input }) => input));
    new ArrowGroup([...this.numbers.values()]);
  }

  update(): void {
    const { judgement } = this.game.state;
    if (!judgement) return;
    const shown = this.shown();
    this.cells.forEach(({ element, input }, cell) => {
      const value = shown[cell] ?? null;
      // A lone minus sign that is being typed stands for no number yet, and must stay.
      if (parse(input.value) !== value || this.typing?.cell !== cell) {
        const text = value === null ? '' : numberText(value);
        if (input.value !== text) input.value = text;
      }
      const wrong = judgement.faults.some(
        ({ kind, cells }) => kind !== 'line' && cells.includes(cell),
      );
      element.classList.toggle('wrong', wrong);
      input.setAttribute('aria-invalid', String(wrong));
    });
    for (const [value, chip] of this.numbers) {
      const used = shown.includes(value);
      chip.classList.toggle('used', used);
      chip.setAttribute('aria-label', numberText(value) + (used ? ', used' : ''));
      setAvailable(chip, !this.isGiven(value));
    }
    this.showLines(judgement);
  }

  spotlight(spotlight: Spotlight): void {
    const cells = this.cells.map(({ element }) => element);
    showSpotlight(cells, spotlight);
    // So that the next number from the tray goes where the hint points.
    const [hinted] = spotlight.cells;
    if (hinted === undefined) return;
    this.current = hinted;
    this.update();
  }

  remove(): void {
    this.enter(null);
  }

  private shown(): (number | null)[] {
    const { cells } = this.game.state.position;
    return this.view.cells.map(({ given }, cell) => given ?? cells[cell] ?? null);
  }

  private isGiven(value: number): boolean {
    return this.view.cells.some(({ given }) => given === value);
  }

  private showLines(judgement: Judgement): void {
    const through = this.view.lines.filter(({ cells }) => cells.includes(this.current));
    this.cells.forEach(({ element }, cell) => {
      const inLine = through.some(({ cells }) => cells.includes(cell));
      element.classList.toggle('in-line', inLine && !judgement.solved);
      element.classList.toggle('current', cell === this.current && !judgement.solved);
    });
    const totals: string[] = [];
    const badges = this.view.lines.flatMap((line, index) => {
      const state = judgement.lines[index];
      if (!state) return [];
      if (through.includes(line)) totals.push(`${state.total} with ${state.empty} empty`);
      return totalBadge(line, state, through.includes(line));
    });
    this.totals.replaceChildren(...badges);
    const description = `Its lines add up to ${totals.join(', ')}`;
    this.cells[this.current]?.input.setAttribute('aria-description', description);
  }

  private makeInput(cell: number): HTMLInputElement {
    const { name, given } = this.view.cells[cell] ?? {};
    const input = html('input', {
      'aria-label': `Cell ${name ?? ''}${given === undefined ? '' : ', given'}`,
      inputmode: 'none',
      autocomplete: 'off',
    });
    input.readOnly = given !== undefined;
    input.addEventListener('focus', () => {
      this.current = cell;
      this.update();
      input.select();
    });
    input.addEventListener('click', () => input.select());
    input.addEventListener('blur', () => {
      this.typing = undefined;
    });
    input.addEventListener('input', () => this.type(input, cell));
    input.addEventListener('keydown', ({ key }) => {
      if (key === 'Enter') this.goToNextEmpty();
    });
    return input;
  }

  private type(input: HTMLInputElement, cell: number): void {
    const value = parse(input.value);
    if (Number.isNaN(value) || Math.abs(value ?? 0) > this.view.largest) {
      this.update();
      this.say(Number.isNaN(value) ? 'A cell takes a whole number.' : 'That number is too large.');
      return;
    }
    this.current = cell;
    this.typing ??= { cell };
    this.enter(value, this.typing);
  }

  private goToNextEmpty(): void {
    const shown = this.shown();
    const later = shown.indexOf(null, this.current + 1);
    this.cells[later >= 0 ? later : shown.indexOf(null)]?.input.focus();
  }

  private pick(value: number): void {
    if (this.isGiven(value)) this.say(`${numberText(value)} is given, and stays where it is.`);
    else this.enter(value);
  }

  // A number from the tray leaves the cell that had it. One that is being typed may not be
  // finished, so it disturbs nothing.
  private enter(value: number | null, run?: object): void {
    const { name = '', given } = this.view.cells[this.current] ?? {};
    if (given !== undefined) {
      this.say(`Cell ${name} is given, and stays as it is.`);
      return;
    }
    const before = this.game.state.position.cells;
    if ((before[this.current] ?? null) === value) return;
    const cells = this.view.cells.map((_, cell) => {
      if (cell === this.current) return value;
      return !run && before[cell] === value ? null : (before[cell] ?? null);
    });
    const deed = `Cell ${name} is ${value === null ? 'empty' : numberText(value)}.`;
    this.game.play({ tiles: [], cells }, { deed, ...(run && { run }) });
  }
}

/** Null for no number, and NaN for anything that cannot become one. */
function parse(typed: string): number | null {
  const text = typed.trim().replace('−', '-');
  if (!/^-?\d*$/.test(text)) return NaN;
  return /\d/.test(text) ? Number(text) : null;
}

function totalBadge(line: Line, state: Judgement['lines'][number], active: boolean): SVGElement[] {
  if (state.empty === line.cells.length) return [];
  const along = (share: number) => ({
    x: line.last.x + (line.beyond.x - line.last.x) * share,
    y: line.last.y + (line.beyond.y - line.last.y) * share,
  });
  const points = [along(0.52), along(0.64)]
    .map(({ x, y }) => `${x * UNITS_PER_CELL},${y * UNITS_PER_CELL}`)
    .join(' ');
  const text = numberText(state.total);
  const verdict = state.right ? 'right' : 'wrong';
  const badge = svg(
    'g',
    { transform: translation(along(TOTAL_REACH)) },
    svg('circle', { r: 26 }),
    svg('text', { 'font-size': Math.min(26, 70 / text.length) }, text),
  );
  if (state.empty === 0) badge.append(verdictMark(state.right, 'translate(21 -21)'));
  const className = `total ${state.empty > 0 ? 'partial' : verdict}${active ? ' active' : ''}`;
  return [svg('g', { class: className }, svg('polyline', { points }), badge)];
}
