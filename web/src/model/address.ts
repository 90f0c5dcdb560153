// Keeps the session in the page's address, so that Back returns to the puzzle before, and opens
// what an address holds. The address may lag, or be too small, so the tab's storage has the latest.
import { paragraph } from '../dom';
import { sentence } from '../words';
import type { Jobs } from './jobs';
import { fromFragment, toFragment, toJson } from './link';
import type { Collection, Session } from './session';
import { store, stored } from './storage';

// Safari allows a page only about three changes of address a second.
const PAUSE_MILLISECONDS = 350;

interface Latest {
  address: string;
  collection: Collection;
}

export async function followAddress(session: Session, jobs: Jobs): Promise<void> {
  const first = session.state.collection;
  let json = '';
  /** The address that stands for the session. Any other is still to be opened. */
  let own: string | undefined;
  let timer: number | undefined;
  let arriving = false;
  let safe = true;

  const keep = () => {
    safe = store('latest', `{"address":${JSON.stringify(own ?? '')},"collection":${json}}`);
  };

  const write = (how: 'pushState' | 'replaceState') => {
    clearTimeout(timer);
    timer = undefined;
    if (location.hash !== own) return;
    const fragment = toFragment(json);
    history[how](null, '', fragment ?? '#');
    own = location.hash;
    keep();
    safe ||= fragment !== null;
  };

  const arrive = async (latest: Latest | null) => {
    const address = location.hash;
    try {
      let collection = first;
      if (latest?.address === address) collection = latest.collection;
      else if (address) collection = await fromFragment(address);
      if (address !== location.hash) return;
      arriving = true;
      session.open(collection);
    } catch (cause) {
      arriving = true;
      session.open(session.state.collection);
      const content = [paragraph(sentence(cause))];
      jobs.show('note', { tone: 'bad', heading: 'The link cannot be opened', content });
    }
    arriving = false;
    own = address;
  };

  session.subscribe(({ kind }) => {
    if (kind === 'opened' && timer !== undefined) write('replaceState');
    json = toJson(session.state.collection);
    if (arriving) return;
    keep();
    if (kind === 'opened') write('pushState');
    else timer ??= window.setTimeout(() => write('replaceState'), PAUSE_MILLISECONDS);
  });
  window.addEventListener('hashchange', () => void arrive(null));
  window.addEventListener('beforeunload', (event) => {
    if (!safe || jobs.hasPreciousWork) event.preventDefault();
  });
  await arrive(stored('latest') as Latest | null);
}
