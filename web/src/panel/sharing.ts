// Ways to take a puzzle away: print, files and a link.
import type { Core } from '../core/core';
import { byId, html, onClick, picture } from '../dom';
import type { Game } from '../game';
import { toFragment } from '../link';
import { type Notice, paragraph } from './notice';

// Long enough for the browser to have started any download.
const DOWNLOAD_MILLISECONDS = 60_000;

export function offerSharing(core: Core, game: Game, notice: Notice): void {
  const drawn = () => {
    const { view } = game.state;
    return view.kind === 'map' ? view.picture : core.ask('picture', game.saved);
  };
  const written = () => (game.hasMoves ? core.ask('write', game.saved) : game.state.view.text);
  const fileName = (extension: string) => {
    const words = game.state.view.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['puzzle'];
    return `${words.join('-')}.${extension}`;
  };

  onClick('save-svg', () => download(fileName('svg'), 'image/svg+xml', drawn()));
  onClick('save-text', () => download(fileName('txt'), 'text/plain', written()));
  onClick('copy-link', () => void copyLink(game, notice));
  onClick('print', () => window.print());
  const sheet = byId('sheet', HTMLElement);
  window.addEventListener('beforeprint', () => sheet.replaceChildren(picture(drawn())));
  window.addEventListener('afterprint', () => sheet.replaceChildren());
}

function download(name: string, type: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

async function copyLink(game: Game, notice: Notice): Promise<void> {
  const fragment = await toFragment(game.saved);
  if (fragment === null) {
    notice.show('bad', 'Too large for a link', paragraph('Save this one as text instead.'));
    return;
  }
  const link = new URL(fragment, location.href).href;
  const field = html('input', { readonly: '', 'aria-label': 'Link', value: link });
  let heading = 'Link copied';
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    heading = 'Copy this link';
  }
  const words =
    location.protocol === 'file:'
      ? 'It holds the puzzle and your moves. The part from # on works with any copy of this page.'
      : 'It holds the puzzle and your moves.';
  notice.show('good', heading, paragraph(words), field);
  field.select();
}
