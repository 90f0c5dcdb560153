// A magic figure in play. Numbers are typed, or picked from the tray, which stands in for a
// phone's keypad: that would cover the board, and often has no minus sign.
import type { Judgement, MagicView } from '../core/protocol';
import { button, html, setAvailable, setVariables, svg } from '../dom';
import type { Spotlight } from '../model/jobs';
import type { Session } from '../model/session';
import { numberText } from '../words';
import { ArrowGroup } from './arrows';
import {
  type Board,
  cornersOf,
  Frame,
  pointsOf,
  shaped,
  showSpotlight,
  SOLUTION_ON_SHOW,
} from './board';
import { LineTotals } from './magic-lines';

const MOST_IN_TRAY = 600;
// After this pause, a digit begins a new number.
const TYPING_MILLISECONDS = 3000;

interface Typing {
  text: string;
  time: number;
}

export class MagicBoard implements Board {
  readonly frame: Frame;
  readonly leastUnit: number;
  readonly tray = html('div', { class: 'tray numbers', role: 'group', 'aria-label': 'Numbers' });
  readonly legend: HTMLElement;
  private readonly cells: { element: HTMLElement; input: HTMLInputElement }[];
  private readonly numbers = new Map<number, HTMLButtonElement>();
  private readonly totals: LineTotals;
  private readonly layer: SVGElement;
  private readonly largest: number;
  private current: number;
  private typing: Typing | undefined;

  constructor(
    private readonly session: Session,
    private readonly view: MagicView,
    private readonly say: (words: string) => void,
  ) {
    const extremes = [view.values[0] ?? 0, view.values.at(-1) ?? 0];
    const digits = Math.max(2, ...extremes.map((value) => String(value).length));
    this.largest = Math.max(...extremes.map(Math.abs));
    this.leastUnit = Math.max(38, 10 * digits);
    this.totals = new LineTotals(view, ({ cells }) => this.focusFirstEmpty(cells));
    this.legend = this.totals.legend;
    this.frame = new Frame('magic', [...cornersOf(view.cells), ...this.totals.reach], 0.06);
    const strokes = view.strokes.map((stroke) => svg('polyline', { points: pointsOf(stroke) }));
    this.frame.addLayer('strokes').append(...strokes);
    this.cells = view.cells.map((place, cell) => {
      const input = this.makeInput(cell);
      const caption = html('span', { class: 'caption', 'aria-hidden': 'true' }, place.name);
      const element = shaped(html('label', {}, caption, input), place.outline);
      element.classList.toggle('given', place.given !== undefined);
      this.frame.addCell(element, place);
      return { element, input };
    });
    this.layer = this.frame.addLayer();
    for (const value of view.values.length > MOST_IN_TRAY ? [] : view.values) {
      const chip = button(numberText(value), () => this.pick(value), 'chip');
      this.numbers.set(value, chip);
      this.tray.append(chip);
    }
    for (const part of [this.frame.element, this.tray]) setVariables(part, { digits });
    this.current = Math.max(0, this.shown().indexOf(null));
    new ArrowGroup(this.cells.map(({ input }) => input));
    new ArrowGroup([...this.numbers.values()]);
    new ArrowGroup([...this.legend.querySelectorAll('button')]);
  }

  update(): void {
    const { judgement } = this.session.state;
    if (!judgement) return;
    const shown = this.shown();
    if (this.typing && parse(this.typing.text) !== shown[this.current]) this.typing = undefined;
    this.cells.forEach(({ element, input }, cell) => {
      const value = shown[cell] ?? null;
      // A lone minus sign stands for no number yet, and must stay.
      const typed = cell === this.current ? this.typing?.text : undefined;
      const text = (typed ?? String(value ?? '')).replace('-', '−');
      if (input.value !== text) input.value = text;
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

  spotlight({ cells, about }: Spotlight): void {
    const elements = this.cells.map(({ element }) => element);
    showSpotlight(elements, cells, about);
    // So that the next number from the tray goes where the hint points.
    if (cells[0] !== undefined) this.moveTo(cells[0]);
  }

  remove(): void {
    this.enter(null);
  }

  private shown(): (number | null)[] {
    const { cells } = this.session.shown.position;
    return this.view.cells.map(({ given }, cell) => given ?? cells[cell] ?? null);
  }

  private isGiven(value: number): boolean {
    return this.view.cells.some(({ given }) => given === value);
  }

  private moveTo(cell: number): void {
    this.current = cell;
    this.typing = undefined;
    this.update();
  }

  private showLines(judgement: Judgement): void {
    const { lines } = this.view;
    const through = judgement.solved
      ? []
      : lines.filter(({ cells }) => cells.includes(this.current));
    this.cells.forEach(({ element }, cell) => {
      const inLine = through.some(({ cells }) => cells.includes(cell));
      element.classList.toggle('in-line', inLine);
      element.classList.toggle('current', cell === this.current && !judgement.solved);
    });
    this.totals.show(this.layer, judgement, through);
    const totals = judgement.lines
      .filter((_, index) => lines[index]?.cells.includes(this.current))
      .map(({ total, empty }) => `${total} with ${empty} empty`);
    const description = `Its lines add up to ${totals.join(', ')}`;
    this.cells[this.current]?.input.setAttribute('aria-description', description);
  }

  private makeInput(cell: number): HTMLInputElement {
    const { name, given } = this.view.cells[cell] ?? {};
    const input = html('input', {
      'aria-label': `Cell ${name ?? ''}${given === undefined ? '' : ', given'}`,
      inputmode: this.view.values.length > MOST_IN_TRAY ? 'text' : 'none',
      autocomplete: 'off',
    });
    input.readOnly = given !== undefined;
    for (const event of ['focus', 'click']) input.addEventListener(event, () => this.moveTo(cell));
    input.addEventListener('beforeinput', (event) => {
      event.preventDefault();
      if (cell !== this.current) this.moveTo(cell);
      if (event.data) this.type(event.data.trim().replace('−', '-'), event.timeStamp);
    });
    input.addEventListener('input', () => this.update());
    input.addEventListener('keydown', ({ key }) => {
      const all = [...this.cells.keys()];
      if (key === 'Enter') this.focusFirstEmpty([...all.slice(cell + 1), ...all]);
      if (key !== 'Backspace' && key !== 'Delete') return;
      if (cell !== this.current) this.moveTo(cell);
      if (key === 'Backspace' && this.typing)
        this.write(this.typing, this.typing.text.slice(0, -1));
      else this.enter(null);
    });
    return input;
  }

  // As in the field of a clock, a digit that would make the number too large begins a new one.
  private type(keys: string, time: number): void {
    const fits = (text: string) => Math.abs(parse(text) ?? 0) <= this.largest;
    const { typing } = this;
    if (!/^-?\d*$/.test(keys)) {
      this.say('A cell takes a whole number.');
    } else if (typing && time - typing.time < TYPING_MILLISECONDS && fits(typing.text + keys)) {
      typing.time = time;
      this.write(typing, typing.text + keys);
    } else if (fits(keys)) {
      this.write({ text: '', time }, keys);
    } else {
      this.say(`${keys} is not one of the numbers.`);
    }
  }

  private write(typing: Typing, text: string): void {
    typing.text = text;
    this.typing = typing;
    this.enter(parse(text), typing);
    this.update();
  }

  private focusFirstEmpty(cells: number[]): void {
    const shown = this.shown();
    const cell = cells.find((each) => shown[each] === null) ?? cells[0] ?? 0;
    this.cells[cell]?.input.focus();
  }

  private pick(value: number): void {
    if (this.isGiven(value)) this.say(`${numberText(value)} is given, and stays where it is.`);
    else this.enter(value);
  }

  // A number from the tray leaves the cell that had it. One that is being typed may not be
  // finished, so it disturbs nothing.
  private enter(value: number | null, typing?: Typing): void {
    const { name = '', given } = this.view.cells[this.current] ?? {};
    const { position, solution } = this.session.state.game;
    this.typing = solution ? undefined : typing;
    if (solution) {
      this.say(SOLUTION_ON_SHOW);
    } else if (given !== undefined) {
      this.say(`Cell ${name} is given, and stays as it is.`);
    } else if ((position.cells[this.current] ?? null) !== value) {
      const cells = this.view.cells.map((_, cell) => {
        if (cell === this.current) return value;
        return !typing && position.cells[cell] === value ? null : (position.cells[cell] ?? null);
      });
      const deed = `Cell ${name} is ${value === null ? 'empty' : numberText(value)}.`;
      this.session.play({ position: { tiles: [], cells } }, deed, typing);
    }
  }
}

/** Null for no number yet, and NaN for anything that cannot become one. */
const parse = (text: string) => (/^-?$/.test(text) ? null : Number(text) + 0);
