// The box for typing a puzzle. The core reads it at each pause, and its remarks go to their lines.
import type { Core } from '../core/core';
import type { Entry, Pictures, Remark } from '../core/protocol';
import { button, byId, html, onClick, withCode } from '../dom';
import { oneFile, onFiles, svgOf, textOf, unreadable } from '../files';
import { type Collection, collectionOf, type Session } from '../model/session';
import { sentence } from '../words';
import { replaceTyping } from './typing';

const PAUSE_MILLISECONDS = 200;
// More line numbers than this would slow the page. Remarks still name their lines.
const MOST_NUMBERED_LINES = 5000;

export class Editor {
  private readonly box = byId('source', HTMLTextAreaElement);
  private readonly gutter = byId('gutter', HTMLElement);
  private readonly pictures: Pictures = {};
  private entries: Entry[] = [];
  private timer: number | undefined;

  constructor(
    private readonly core: Core,
    private readonly session: Session,
  ) {
    this.box.addEventListener('input', () => {
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.read(), PAUSE_MILLISECONDS);
    });
    this.box.addEventListener('scroll', () => this.alignGutter());
    onClick('copy-current', () => {
      Object.assign(this.pictures, session.pictures);
      void replaceTyping(this.box, session.state.game.puzzle, 'the open puzzle');
    });
    onFiles(byId('own-file', HTMLElement), (files) => this.load(files));
  }

  /** The puzzles; or else nothing, and the cursor goes to what is wrong. */
  take(): Collection | undefined {
    this.read(true);
    const wrong = this.entries.find(({ error }) => error);
    if (wrong) {
      this.goTo(wrong.error?.line ?? 0);
      return undefined;
    }
    const puzzles = this.entries.flatMap(({ puzzle }) => puzzle ?? []);
    const named = puzzles.flatMap(({ files }) => files);
    const used = Object.entries(this.pictures).filter(([file]) => named.includes(file));
    const collection = collectionOf(...puzzles.map(({ text }) => text));
    return used.length > 0 ? { ...collection, pictures: Object.fromEntries(used) } : collection;
  }

  read(evenIfBlank = false, complaints: Remark[] = [], doubts: Remark[] = []): void {
    clearTimeout(this.timer);
    const text = this.box.value;
    Object.assign(this.pictures, { ...this.session.pictures, ...this.pictures });
    const { entries, more } =
      evenIfBlank || text.trim()
        ? this.core.ask('read', { text, pictures: this.pictures })
        : { entries: [], more: false };
    this.entries = entries;
    const errors = [...complaints, ...entries.flatMap(({ error }) => error ?? [])];
    const notes = [...doubts, ...entries.flatMap((entry) => entry.notes)];
    if (more) notes.push({ line: 0, text: `only the first ${entries.length} puzzles were read` });
    const files = new Set(entries.flatMap(({ puzzle }) => puzzle?.files ?? []));
    const missing = [...files].filter((file) => !Object.hasOwn(this.pictures, file)).join(', ');
    if (missing) notes.push({ line: 0, text: `to see its pictures, open these files: ${missing}` });
    const remarks = [
      ...errors.map((error) => this.remark('error', error)),
      ...notes.map((note) => this.remark('note', note)),
    ];
    const ready = entries.length > 1 ? `${entries.length} puzzles` : entries[0]?.puzzle?.summary;
    if (ready && errors.length === 0)
      remarks.push(html('li', { class: 'ready' }, `Ready: ${ready}.`));
    byId('remarks', HTMLElement).replaceChildren(...remarks);
    this.box.setAttribute('aria-invalid', String(errors.length > 0));
    this.numberLines(errors, notes);
  }

  private async load(files: File[]): Promise<void> {
    const complaints: Remark[] = [];
    const doubts: Remark[] = [];
    const texts: string[] = [];
    for (const file of files) {
      try {
        if (file.type.startsWith('image/')) this.pictures[file.name] = await svgOf(file);
        else texts.push(await textOf(file, (text) => doubts.push({ line: 0, text })));
      } catch (cause) {
        complaints.push({ line: 0, text: unreadable(file, cause) });
      }
    }
    if (texts.length > 0) await replaceTyping(this.box, oneFile(texts), 'that file');
    this.read(false, complaints, doubts);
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
