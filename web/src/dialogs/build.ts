// Builds a full magic figure of a chosen order and sum: an empty puzzle, with its solution on show.
import { byId } from '../dom';
import type { Jobs } from '../model/jobs';
import { NO_MOVES, type Session } from '../model/session';
import { expectArrival } from './arrival';
import { JobForm, randomSeed } from './form';
import { offerFigures } from './options';

/** Gives the function that opens the form. */
export function offerBuilding(session: Session, jobs: Jobs): () => void {
  offerFigures(byId('build-form', HTMLFormElement));
  const form = new JobForm('build', jobs, 'make');
  // Only a hexagon's numbers follow from its sum.
  form.element.querySelector('[name=outline]')?.addEventListener('change', () => {
    byId('build-sum', HTMLInputElement).value = form.field('outline') === 'hexagon' ? '0' : '';
  });
  form.element.addEventListener('submit', () => {
    const [outline, order, sum] = ['outline', 'figure', 'sum'].map((name) => form.field(name));
    const settings = form.settings('sum');
    settings.unshift(['figure', `${outline} ${order}`]);
    const seed = form.field('seed') || randomSeed();
    const what = `order ${order}${sum ? ` with sum ${sum}` : ''}`;
    const arrive = expectArrival(session, jobs, form.dialog.element);
    form.run(`Building ${what}`, `Could not build ${what}`, async (task) => {
      const puzzle = await task.ask('figure', { settings });
      const { solution, text } = await task.ask('solve', { puzzle, number: 1, seed, pictures: {} });
      if (!solution) throw new Error(`no ${outline} of ${what} can be built. ${text}`);
      const game = { puzzle, position: NO_MOVES, solution, origin: { seed } };
      return arrive({ games: [game], index: 0 }, `Built ${what}`);
    });
  });
  return form.dialog.open;
}
