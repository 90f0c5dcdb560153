// Worksheets, keys, pictures and cutting sheets. The core lays out every page as it does for the
// command; here they are previewed, printed at their true size, and saved.
import type { Core } from '../core/core';
import type { Page, Printout, Request } from '../core/protocol';
import { byId, html, onClick, picture } from '../dom';
import { downloadAll, fileStem } from '../files';
import type { Jobs } from '../model/jobs';
import type { Session } from '../model/session';
import { counted } from '../words';
import { JobForm } from './form';

const SETTINGS = 'layout paper per-page tile-size kerf bed tray plain';
const MOST_PREVIEWED = 6;
// The browser's own Print command cannot wait for a worker, so its keys get this long.
const SECONDS_FOR_KEYS = 2;
const CUT_SHORT = 'Some pages are missing, since they take longer. “Print or cut” waits for them.';

export class Printer {
  readonly open: () => void;
  private readonly form: JobForm;
  private readonly paperRule = new CSSStyleSheet();
  /** Of the form as it stands, while it is open. */
  private printout: Printout | undefined;
  private previewed = '';
  /** What was asked for while the pages were being laid out. */
  private waiting: ((printout: Printout) => void) | undefined;

  constructor(
    private readonly core: Core,
    private readonly session: Session,
    private readonly jobs: Jobs,
  ) {
    this.form = new JobForm('print', jobs, 'draw', () => {
      byId('print-which', HTMLElement).hidden = session.state.collection.games.length < 2;
      this.preview(true);
    });
    session.subscribe(({ kind }) => {
      if (kind === 'opened') byId('printed-title', HTMLInputElement).value = '';
      if (this.form.dialog.element.open) this.preview(true);
    });
    this.open = this.form.dialog.open;
    onClick('print-pages', () => this.whenReady(() => window.print()));
    onClick('save-svg', () => this.whenReady((printout) => this.save(printout, 'svg')));
    onClick('save-dxf', () => this.whenReady(() => this.saveDxf()));
    this.form.element.addEventListener('change', () => this.preview());
    this.form.dialog.element.addEventListener('close', () => {
      if (this.form.dialog.element.open) return;
      this.waiting = undefined;
      jobs.dismiss('draw');
    });
    document.adoptedStyleSheets = [this.paperRule];
    window.addEventListener('beforeprint', () => this.fillPaper());
    window.addEventListener('afterprint', () => byId('paper', HTMLElement).replaceChildren());
  }

  private get isWholeSet(): boolean {
    return this.form.field('layout') !== 'picture' && this.form.field('which') === 'all';
  }

  private request(): Request<'draw'> {
    const { form, session } = this;
    const { collection, game, view } = session.state;
    const settings = form.settings(SETTINGS);
    if (form.field('parts').includes('keys')) settings.push(['keys', 'svg']);
    const title = form.field('title');
    const common = { settings, pictures: session.pictures, ...(title && { title }) };
    if (form.field('layout') !== 'picture' && !session.isBuilt) {
      const games = this.isWholeSet ? collection.games : [game];
      return { ...common, puzzles: games.map(({ puzzle }) => puzzle) };
    }
    const { puzzle, position } = session.shown;
    const withMoves = view.kind !== 'map' && form.field('layout') !== 'cut';
    // A built figure is its own key.
    common.settings = settings.filter(([name]) => name !== 'keys');
    return { ...common, puzzles: [puzzle], ...(withMoves && { position }) };
  }

  private wanted(printout: Printout): Printout {
    const keysOnly = this.form.field('parts') === 'keys' && printout.keys.length > 0;
    return keysOnly ? { ...printout, sheets: [] } : printout;
  }

  private whenReady(action: (printout: Printout) => void): void {
    if (this.printout) {
      action(this.printout);
      return;
    }
    if (!this.jobs.of('draw')) this.preview(true);
    this.waiting = action;
  }

  private preview(afresh = false): void {
    // A field that loses the focus to Print reports a change again.
    const fields = JSON.stringify([...new FormData(this.form.element)]);
    if (fields === this.previewed && !afresh) return;
    this.previewed = fields;
    if (!afresh) this.waiting = undefined;
    this.show(undefined);
    this.form.run('Laying out the pages', 'Could not draw it', async (task) => {
      const printout = this.wanted(await task.ask('draw', this.request()));
      this.show(printout);
      // The action may be a job of its own, so it waits for this one to end.
      setTimeout(() => {
        const { waiting } = this;
        this.waiting = undefined;
        waiting?.(printout);
      });
      return undefined;
    });
  }

  private show(printout: Printout | undefined): void {
    this.printout = printout;
    byId('save-dxf', HTMLElement).hidden = this.form.field('layout') !== 'cut';
    const { sheets = [], keys = [], warnings = [] } = printout ?? {};
    const some = [...sheets.slice(0, MOST_PREVIEWED - Math.min(2, keys.length)), ...keys];
    const images = some.slice(0, MOST_PREVIEWED).map((page) =>
      html('img', {
        src: `data:image/svg+xml,${encodeURIComponent(page.text)}`,
        alt: keys.includes(page)
          ? `Keys, page ${keys.indexOf(page) + 1}`
          : `Page ${sheets.indexOf(page) + 1}`,
      }),
    );
    byId('preview', HTMLElement).replaceChildren(...images);
    const [first] = some;
    const ofKeys = keys.length > 0 && sheets.length > 0 ? `, ${keys.length} with keys` : '';
    const facts = first && [
      `${counted(sheets.length + keys.length, 'page')} of ${Math.round(first.width)} × ${Math.round(first.height)} mm${ofKeys}.`,
      ...warnings.map((warning) => this.form.inOwnWords(warning.replace(/^without .*?, /, ''))),
    ];
    byId('print-facts', HTMLElement).textContent = facts?.join(' ') ?? '';
  }

  private save({ sheets, keys }: Printout, ending: string): void {
    const stem = fileStem(this.session, this.isWholeSet);
    const named = (pages: Page[], part: string) =>
      pages.map(({ text }, index): [string, string] => {
        const number = String(index + 1).padStart(String(pages.length).length, '0');
        return [`${stem}-${part}${pages.length > 1 ? `-${number}` : ''}.${ending}`, text];
      });
    downloadAll(stem, [...named(sheets, this.form.field('layout')), ...named(keys, 'key')]);
  }

  private saveDxf(): void {
    const request = this.request();
    request.settings.push(['format', 'dxf']);
    this.form.run('Writing DXF', 'Could not draw it', async (task) => {
      this.save(await task.ask('draw', request), 'dxf');
      return undefined;
    });
  }

  private fillPaper(): void {
    const paper = byId('paper', HTMLElement);
    try {
      const ready = this.form.dialog.element.open ? this.printout : undefined;
      const { sheets, keys, cutShort } =
        ready ??
        this.wanted(this.core.ask('draw', { ...this.request(), seconds: SECONDS_FOR_KEYS }));
      const pages = [...sheets, ...keys];
      const { width = 0, height = 0 } = pages[0] ?? {};
      const isPicture = this.form.field('layout') === 'picture';
      this.paperRule.replaceSync(isPicture ? '' : `@page{size:${width}mm ${height}mm;margin:0}`);
      paper.classList.toggle('fitted', isPicture);
      paper.replaceChildren(...pages.map(({ text }) => html('div', {}, picture(text))));
      if (cutShort) paper.prepend(html('div', { class: 'notice' }, CUT_SHORT));
    } catch (cause) {
      paper.replaceChildren(this.form.inOwnWords(cause instanceof Error ? cause.message : ''));
    }
  }
}
