// The puzzle's facts, as `sixfold explain` gives them, and its models for other solvers.
import { byId } from '../dom';
import { download, fileStem } from '../files';
import type { Jobs, Task } from '../model/jobs';
import type { Session } from '../model/session';
import { JobForm } from './form';

export function offerFacts(session: Session, jobs: Jobs): void {
  const facts = byId('facts', HTMLElement);
  const explain = async (task: Task) => {
    facts.textContent ||= await task.ask('explain', { puzzle: session.state.game.puzzle });
    return undefined;
  };
  const form = new JobForm('facts', jobs, 'facts', () => {
    facts.textContent = '';
    form.run('Working it out', 'Could not explain it', explain);
  });
  form.element.addEventListener('submit', () => {
    const ending = form.field('ending');
    const name = `${fileStem(session)}.${ending}`;
    form.run('Writing the model', 'Could not write the model', async (task) => {
      download(name, await task.ask('export', { puzzle: session.state.game.puzzle, ending }));
      // This job may have taken the place of that one.
      return explain(task);
    });
  });
}
