// Starts the core, and connects the parts of the page.
import './styles/base.css';
import './styles/stage.css';
import './styles/boards.css';
import './styles/panel.css';
import './styles/dialogs.css';
import './styles/own.css';
import './styles/landscape.css';
import { Core } from './core/core';
import { Workers } from './core/workers';
import { offerBuilding } from './dialogs/build';
import { confirmed } from './dialogs/dialog';
import { offerFacts } from './dialogs/facts';
import { Generator } from './dialogs/generate';
import { offerOwn } from './dialogs/own';
import { offerPresets } from './dialogs/presets';
import { Printer } from './dialogs/print';
import { keepTyping } from './dialogs/typing';
import { byId } from './dom';
import { followAddress } from './model/address';
import { Jobs } from './model/jobs';
import { unpack } from './model/link';
import { collectionOf, Session } from './model/session';
import { Adviser } from './panel/advice';
import { showCards } from './panel/cards';
import { Counter } from './panel/counter';
import { showEndings } from './panel/ending';
import { offerSharing, saveText } from './panel/sharing';
import { Solver } from './panel/solver';
import { Stage } from './stage';
import { dropStrayTaps } from './taps';

const FIRST_PRESET = 'drive-ya-nuts';

async function start(): Promise<void> {
  const wasm = await WebAssembly.compile(await unpack(byId('core', HTMLScriptElement).text));
  const core = await Core.start(wasm);
  const puzzle = core.ask('presets', {}).find(({ name }) => name === FIRST_PRESET)?.text ?? '';
  const session = new Session(core, collectionOf(puzzle));
  const jobs = new Jobs(session, new Workers(wasm), (doing) =>
    confirmed(`${doing} is not finished yet. Give it up, and start this?`, 'Give it up', 'Keep it'),
  );

  // The cards come first, since the room that they take decides what the stage has to scroll.
  showCards(jobs);
  new Stage(core, session, jobs);
  const solver = new Solver(session, jobs);
  new Adviser(session, jobs, solver);
  new Counter(core, session, jobs, solver);
  const generator = new Generator(session, jobs, new Printer(core, session, jobs).open);
  showEndings(session, {
    anotherPuzzle: () => generator.another(),
    anotherFigure: offerBuilding(session, jobs),
    solve: (number) => solver.solve(number),
    save: () => saveText(core, session),
  });
  offerPresets(core, session);
  offerOwn(core, session);
  offerFacts(session, jobs);
  offerSharing(core, session, jobs);
  keepTyping();
  dropStrayTaps();
  await followAddress(session, jobs);
  document.body.classList.add('ready');
}

start().catch((cause: unknown) => {
  byId('starting', HTMLElement).textContent =
    `sixfold could not start. It needs a browser from mid-2023 or later. (${String(cause)})`;
});
