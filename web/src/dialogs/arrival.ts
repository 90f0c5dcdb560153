// How a puzzle that took time to make comes to the table.
import { actions, button } from '../dom';
import type { Jobs, Report } from '../model/jobs';
import type { Collection, Session } from '../model/session';

/**
 * Call it as the job starts, and its result with the new puzzles. They open at once, unless the
 * player has gone on to something else meanwhile: then a card offers them.
 */
export function expectArrival(session: Session, jobs: Jobs, dialog: HTMLDialogElement) {
  const before = session.state.game;
  return (collection: Collection, heading: string, note?: Report): Report | undefined => {
    const open = () => {
      jobs.dismiss('make');
      session.open(collection, `${heading}.`);
      if (note) jobs.show('note', note);
    };
    const hasWaited = session.state.game === before && !document.querySelector('dialog[open]');
    if (dialog.open || hasWaited) {
      dialog.close();
      open();
      return undefined;
    }
    return { tone: 'good', heading, content: [actions(button('Open', open, 'button primary'))] };
  };
}
