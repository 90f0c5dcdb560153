// Ways to take a puzzle away: a link, and its file.
import type { Core } from '../core/core';
import { html, onClick, paragraph } from '../dom';
import { download, fileStem, oneFile } from '../files';
import type { Jobs } from '../model/jobs';
import { toFragment, toJson } from '../model/link';
import type { Session } from '../model/session';

export function offerSharing(core: Core, session: Session, jobs: Jobs): void {
  onClick('save-text', () => saveText(core, session));
  onClick('copy-link', () => copyLink(session, jobs));
}

/** A set is saved as it was set. One puzzle has what is on show filled in, as `check` reads it. */
export function saveText(core: Core, session: Session): void {
  const { games } = session.state.collection;
  let text = session.shown.puzzle;
  if (games.length > 1) {
    text = oneFile(games.map(({ puzzle }) => puzzle));
  } else if (session.hasMoves) {
    text = (/^#.*\n/.exec(text)?.[0] ?? '') + core.ask('write', session.shown);
  }
  download(`${fileStem(session, true)}.txt`, text);
}

// Nothing may be awaited between the tap and the clipboard, or Safari refuses.
function copyLink(session: Session, jobs: Jobs): void {
  const { collection, game } = session.state;
  const fragment = toFragment(toJson({ ...collection, games: [game], index: 0 }));
  if (fragment === null) {
    const content = [paragraph('Save this one as text instead.')];
    jobs.show('note', { tone: 'bad', heading: 'Too large for a link', content });
    return;
  }
  const link = new URL(fragment, location.href).href;
  const report = (heading: string) => {
    const field = html('input', { readonly: '', 'aria-label': 'Link', value: link });
    const elsewhere = ' The part from # on works with any copy of this page.';
    const words = `It holds this puzzle and your moves.${location.protocol === 'file:' ? elsewhere : ''}`;
    jobs.show('note', { tone: 'good', heading, content: [paragraph(words), field] });
    field.select();
  };
  // Only a secure page has a clipboard.
  const copied = isSecureContext
    ? navigator.clipboard.writeText(link)
    : Promise.reject(new Error());
  copied.then(
    () => report('Link copied'),
    () => report('Copy this link'),
  );
}
