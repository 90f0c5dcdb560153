// The four dialogs that lead to a puzzle: presets, your own, generate and build.
import { Frame, hexagon } from '../boards/board';
import type { Core } from '../core/core';
import type { View, Wish } from '../core/protocol';
import { button, byId, html, onClick, picture } from '../dom';
import type { Game } from '../game';
import type { Assistant } from '../panel/assistant';
import { Editor } from './editor';

// Short enough to pass on by word of mouth.
const RANDOM_SEEDS = 1_000_000;
// A larger text would stall the box.
const MOST_EDITED_CHARACTERS = 1_000_000;

// The command reaches these through --magic, so the core's presets are all tile sets.
const MAGIC_PRESETS = [
  { text: 'title: The magic hexagon\nmagic: 3', credit: 'The numbers 1 to 19, in an empty grid' },
  {
    text: 'title: A head start\n3 17 .\n. . . 11\n16 . 5 . .\n. 4 . .\n. . 15',
    credit: 'The same hexagon, with some numbers given',
  },
];

const dialogOf = (name: string) => byId(`${name}-dialog`, HTMLDialogElement);

export function offerPuzzles(core: Core, game: Game, assistant: Assistant): void {
  for (const name of ['presets', 'own', 'generate', 'build']) {
    const dialog = dialogOf(name);
    onClick(`open-${name}`, () => dialog.showModal());
    dialog.querySelector('.close')?.addEventListener('click', () => dialog.close());
  }
  onClick('another', () => dialogOf('generate').showModal());

  const fillPresets = () => byId('presets', HTMLElement).append(...presetCards(core, game));
  byId('open-presets', HTMLElement).addEventListener('click', fillPresets, { once: true });
  offerEditor(core, game);
  onSubmit('generate', (field) => void assistant.generate(wishFrom(field)));
  onSubmit('build', (field) => {
    void assistant.build({
      order: field('order'),
      sum: field('sum') || '0',
      seed: seedFrom(field),
    });
  });
  const form = byId('generate-form', HTMLFormElement);
  const showKind = () => {
    const magic = new FormData(form).get('kind') === 'magic';
    byId('tile-options', HTMLElement).hidden = magic;
    byId('magic-options', HTMLElement).hidden = !magic;
  };
  form.addEventListener('change', showKind);
  showKind();
}

type Fields = (name: string) => string;

function onSubmit(name: string, act: (field: Fields) => void): void {
  const form = byId(`${name}-form`, HTMLFormElement);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const data = new FormData(form);
    dialogOf(name).close();
    act((field) => {
      const value = data.get(field);
      return typeof value === 'string' ? value.trim() : '';
    });
  });
}

const seedFrom = (field: Fields) => field('seed') || `${Math.floor(Math.random() * RANDOM_SEEDS)}`;

function wishFrom(field: Fields): Wish {
  const common = {
    difficulty: field('difficulty'),
    seed: seedFrom(field),
    ...(field('givens') && { givens: Number(field('givens')) }),
  };
  if (field('kind') === 'magic') return { ...common, order: Number(field('order')) };
  return {
    ...common,
    board: field('board'),
    labels: field('labels').match(/\w+/g) ?? [],
    eachOnce: field('each-once') !== '',
    halves: field('halves') !== '',
  };
}

function offerEditor(core: Core, game: Game): void {
  const editor = new Editor(core);
  const dialog = dialogOf('own');
  const copyCurrent = onClick('copy-current', () => editor.fill(game.state.view.text));
  game.subscribe(() => {
    copyCurrent.hidden = game.state.view.text.length > MOST_EDITED_CHARACTERS;
  });
  onClick('play-own', () => {
    const puzzle = editor.take();
    if (puzzle === undefined) return;
    dialog.close();
    game.open(core.ask('describe', { puzzle }));
  });
}

function presetCards(core: Core, game: Game): HTMLElement[] {
  return [...core.ask('presets', {}), ...MAGIC_PRESETS].map(({ credit, text }) => {
    const view = core.ask('describe', { puzzle: text });
    const open = () => {
      dialogOf('presets').close();
      game.open(view);
    };
    const words = html(
      'span',
      {},
      html('b', {}, view.title),
      html('span', {}, view.summary),
      html('small', {}, credit),
    );
    const card = button(
      html('span', { class: 'thumbnail', 'aria-hidden': 'true' }, thumbnail(core, view)),
      open,
      'preset',
    );
    card.append(words);
    return card;
  });
}

function thumbnail(core: Core, view: View): Element {
  if (view.kind === 'map') return picture(view.picture);
  if (view.kind === 'tiles') {
    return picture(core.ask('face', { puzzle: view.text, tile: 0, turn: 0, given: false }).picture);
  }
  const frame = new Frame('magic', view.cells, { x: 0.5, y: 0.6 });
  for (const cell of view.cells) {
    const className = cell.given === undefined ? 'cell' : 'cell given';
    frame.addCell(html('span', { class: className }, hexagon('ground', true)), cell);
  }
  return frame.element;
}
