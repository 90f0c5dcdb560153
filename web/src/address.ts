// Keeps the game in the page's address, so that a reload loses nothing and Back returns to the
// puzzle before; and opens the game that an address holds.
import type { Core } from './core/core';
import type { Game } from './game';
import { fromFragment, toFragment } from './link';
import { type Notice, paragraph } from './panel/notice';
import { sentence } from './words';

// Safari allows a page only about three changes of address a second.
const PAUSE_MILLISECONDS = 350;

export async function followAddress(core: Core, game: Game, notice: Notice): Promise<void> {
  const first = game.state.view;
  let timer: number | undefined;
  let arriving = false;

  const remember = async (asNewEntry: boolean) => {
    const { state } = game;
    const address = (await toFragment(game.saved)) ?? '#';
    if (asNewEntry) history.pushState(null, '', address);
    else if (state === game.state) history.replaceState(null, '', address);
  };

  const arrive = async () => {
    clearTimeout(timer);
    try {
      const saved = location.hash ? await fromFragment(location.hash) : undefined;
      arriving = true;
      game.open(saved ? core.ask('describe', { puzzle: saved.puzzle }) : first, saved?.position);
    } catch (cause) {
      arriving = true;
      game.open(game.state.view, game.state.position);

      notice.show('bad', 'The link cannot be opened', paragraph(sentence(cause)));
    } finally {
      arriving = false;
    }
  };

  game.subscribe(({ opened }) => {
    clearTimeout(timer);
    if (arriving) return;
    if (opened) void remember(true);
    else timer = window.setTimeout(() => void remember(false), PAUSE_MILLISECONDS);
  });
  window.addEventListener('hashchange', () => void arrive());
  await arrive();
}
