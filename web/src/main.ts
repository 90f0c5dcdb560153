// Starts the core, and connects the parts of the page.
import './styles/base.css';
import './styles/stage.css';
import './styles/boards.css';
import './styles/panel.css';
import './styles/dialogs.css';
import { followAddress } from './address';
import { offerPuzzles } from './chooser/chooser';
import { Core } from './core/core';
import { Searcher } from './core/searcher';
import { byId } from './dom';
import { Game } from './game';
import { unpack } from './packing';
import { Assistant } from './panel/assistant';
import { Notice } from './panel/notice';
import { offerSharing } from './panel/sharing';
import { Stage } from './stage';

const FIRST_PRESET = 'drive-ya-nuts';

async function start(): Promise<void> {
  const wasm = await unpack(byId('core', HTMLScriptElement).text);
  const core = await Core.start(wasm);
  const puzzle = core.ask('presets', {}).find(({ name }) => name === FIRST_PRESET)?.text ?? '';
  const game = new Game(core, core.ask('describe', { puzzle }));
  const stage = new Stage(core, game);
  const notice = new Notice(new Searcher(wasm));
  offerPuzzles(core, game, new Assistant(core, game, stage, notice));
  offerSharing(core, game, notice);
  await followAddress(core, game, notice);
  document.body.classList.add('ready');
}

start().catch((cause: unknown) => {
  byId('starting', HTMLElement).textContent =
    `sixfold could not start. It needs a browser from mid-2023 or later. (${String(cause)})`;
});
