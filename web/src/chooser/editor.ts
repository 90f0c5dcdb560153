// The box for typing a puzzle. The core reads it at each pause, and its remarks go to their lines.
import type { Core } from '../core/core';
import type { Entry, Remark } from '../core/protocol';
import { button, byId, html, withCode } from '../dom';
import { sentence } from '../words';

const PAUSE_MILLISECONDS = 200;
// More line numbers than this would slow the page. Remarks still name their lines.
const MOST_NUMBERED_LINES = 5000;

export class Editor {
  private readonly box = byId('source', HTMLTextAreaElement);
  private readonly gutter = byId('gutter', HTMLElement);
  private readonly choice = byId('entry', HTMLSelectElement);
  private entries: Entry[] = [];
  private timer: number | undefined;

  constructor(private readonly core: Core) {
    this.box.addEventListener('input', () => {
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.read(), PAUSE_MILLISECONDS);
    });
    this.box.addEventListener('scroll', () => this.alignGutter());
    this.read();
  }

  fill(text: string): void {
    this.box.value = text;
    this.read();
  }

  /** The chosen puzzle's text; or else nothing, and the cursor goes to what is wrong. */
  take(): string | undefined {
    this.read(true);
    const entry = this.entries[Number(this.choice.value)];
    if (!entry?.puzzle) this.goTo(entry?.error?.line ?? 0);
    return entry?.puzzle?.text;
  }

  private read(evenIfBlank = false): void {
    clearTimeout(this.timer);
    const text = this.box.value;
    const { entries, more } =
      evenIfBlank || text.trim() ? this.core.ask('read', { text }) : { entries: [], more: false };
    this.entries = entries;
    const errors = entries.flatMap(({ error }) => error ?? []);
    const notes = entries.flatMap((entry) => entry.notes);
    if (more) notes.push({ line: 0, text: `only the first ${entries.length} puzzles were read` });
    const remarks = [
      ...errors.map((error) => this.remark('error', error)),
      ...notes.map((note) => this.remark('note', note)),
    ];
    const only = entries.length === 1 ? entries[0]?.puzzle : undefined;
    if (only) remarks.push(html('li', { class: 'ready' }, `Ready: ${only.summary}.`));
    byId('remarks', HTMLElement).replaceChildren(...remarks);
    this.box.setAttribute('aria-invalid', String(errors.length > 0));
    this.numberLines(errors, notes);
    this.offerEntries();
  }

  private remark(kind: 'error' | 'note', { line, text }: Remark): HTMLElement {
    const name = kind === 'error' ? 'Error' : 'Note';
    const place =
      line > 0
        ? button(`${name} at line ${line}`, () => this.goTo(line), 'link')
        : html('b', {}, name);
    return html('li', { class: kind }, place, ': ', ...withCode(sentence(text)));
  }

  private numberLines(errors: Remark[], notes: Remark[]): void {
    const kinds = new Map<number, string>();
    for (const { line } of notes) kinds.set(line, 'note');
    for (const { line } of errors) kinds.set(line, 'error');
    const numbers = this.box.value
      .split('\n', MOST_NUMBERED_LINES)
      .map((_, index) => html('div', { class: kinds.get(index + 1) ?? '' }, String(index + 1)));
    this.gutter.replaceChildren(...numbers);
    this.alignGutter();
  }

  private alignGutter(): void {
    this.gutter.style.translate = `0 ${-this.box.scrollTop}px`;
  }

  private offerEntries(): void {
    const chosen = Math.max(0, Math.min(this.choice.selectedIndex, this.entries.length - 1));
    const options = this.entries.map(({ puzzle }, index) =>
      html('option', { value: index }, `${index + 1}: ${puzzle?.summary ?? 'has an error'}`),
    );
    this.choice.replaceChildren(...options);
    this.choice.selectedIndex = chosen;
    byId('entries', HTMLElement).hidden = options.length < 2;
  }

  private goTo(line: number): void {
    this.box.focus();
    if (line === 0) return;
    const lines = this.box.value.split('\n', line);
    const end = lines.join('\n').length;
    this.box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    const lineHeight = parseFloat(getComputedStyle(this.box).lineHeight);
    this.box.scrollTop = line * lineHeight - this.box.clientHeight / 2;
  }
}
