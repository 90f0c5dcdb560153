// New puzzles: tiles, magic figures and jigsaws, one at a time or for a class.
import type { Settings, Wish } from '../core/protocol';
import { actions, button, byId, paragraph } from '../dom';
import { onFiles, textOf, unreadable } from '../files';
import type { Jobs, Report, Task } from '../model/jobs';
import { NO_MOVES, type Session } from '../model/session';
import { counted } from '../words';
import { expectArrival } from './arrival';
import { JobForm, randomSeed } from './form';
import { boardOptions, offerFigures, offerTurning } from './options';
import { replaceTyping } from './typing';

const SETTINGS =
  'shape board turning labels border each-once halves values pool sum difficulty givens title';
// Givens, values and a sum suit one size of one figure.
const SIZES = ['kind', 'shape', 'board', 'outline', 'figure'];

export class Generator {
  private readonly form: JobForm;
  /** The answers of the grids so far, which those of a random seed avoid. */
  private readonly seen = new Set<string>();

  constructor(
    private readonly session: Session,
    private readonly jobs: Jobs,
    private readonly print: () => void,
  ) {
    const form = byId('generate-form', HTMLFormElement);
    offerFigures(form);
    this.form = new JobForm('generate', jobs, 'make');
    const boards = byId('generate-board', HTMLSelectElement);
    const shapes = byId('generate-shape', HTMLSelectElement);
    const followShape = () => {
      boards.replaceChildren(...boardOptions(shapes.value));
      offerTurning(form, shapes.value);
    };
    shapes.addEventListener('change', followShape);
    followShape();
    form.addEventListener('input', ({ target }) => {
      const { name } = target as HTMLInputElement;
      if (name === 'kind') byId('generated-title', HTMLInputElement).value = '';
      if (!SIZES.includes(name)) return;
      for (const field of form.querySelectorAll<HTMLInputElement>('.for-one-size'))
        field.value = '';
    });
    form.addEventListener('submit', () => this.submit());
    onFiles(byId('pairs-file', HTMLElement), (files) => this.load(files));
  }

  /** One more of the kind that is open. */
  another(): void {
    const { collection, game } = this.session.state;
    const wish = collection.wish ?? { like: game.puzzle };
    // The same questions again would be no new puzzle.
    if ('pairs' in wish) this.form.dialog.open();
    else this.start(wish, 1, '');
  }

  private async load([file]: File[]): Promise<void> {
    if (!file) return;
    this.form.complain('');
    try {
      const text = await textOf(file, (doubt) => this.form.complain(doubt));
      await replaceTyping(byId('pairs', HTMLTextAreaElement), text, 'that file');
    } catch (cause) {
      this.form.complain(unreadable(file, cause));
    }
  }

  private submit(): void {
    const { form } = this;
    const settings: Settings = form.settings(SETTINGS);
    const [outline, order] = [form.field('outline'), form.field('figure')];
    if (order) settings.unshift(['figure', `${outline} ${order}`]);
    for (const line of form.field('line').match(/\S.*/g) ?? []) settings.push(['line', line]);
    const jigsaw = form.field('kind') === 'jigsaw' && {
      pairs: byId('pairs', HTMLTextAreaElement).value,
      ...(form.field('decoys') && { decoys: form.field('decoys') }),
    };
    this.start({ settings, ...jigsaw }, Number(form.field('how-many')), form.field('seed'));
  }

  private start(wish: Wish, howMany: number, chosenSeed: string): void {
    const seed = chosenSeed || randomSeed();
    const seen = chosenSeed ? [] : [...this.seen];
    const what = howMany > 1 ? `${howMany} puzzles` : 'a puzzle';
    const arrive = expectArrival(this.session, this.jobs, this.form.dialog.element);
    this.form.run(`Designing ${what}`, `Could not design ${what}`, async (task: Task) => {
      const { puzzles, remarks } = await task.ask('generate', { ...wish, howMany, seed, seen });
      for (const { answer } of puzzles) if (answer) this.seen.add(answer);
      const games = puzzles.map(({ text, number, difficulty }) => ({
        puzzle: text,
        position: NO_MOVES,
        origin: { seed, number, difficulty },
      }));
      const heading = `${counted(games.length, 'new puzzle')} with exactly one solution`;
      const forPaper = howMany > 1 || 'pairs' in wish;
      const note: Report = {
        tone: 'good',
        heading: `${howMany > 1 ? `${howMany} puzzles are` : 'The puzzle is'} ready`,
        content: [
          ...remarks.map((remark) => paragraph(this.form.inOwnWords(remark))),
          actions(button('Print with keys', this.print, 'button primary')),
        ],
      };
      const hasNews = forPaper || remarks.length > 0;
      return arrive({ games, index: 0, wish }, heading, hasNews ? note : undefined);
    });
  }
}
