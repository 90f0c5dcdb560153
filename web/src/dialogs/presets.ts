// The built-in puzzles, each with a small picture.
import { cornersOf, Frame, shaped } from '../boards/board';
import type { Core } from '../core/core';
import type { View } from '../core/protocol';
import { button, byId, html, picture, setVariables } from '../dom';
import { collectionOf, type Session } from '../model/session';
import { dialogNamed } from './dialog';

const THUMBNAIL_REMS = 4.5;

// The command reaches these through --figure, so the core's presets are all tile sets.
const MAGIC_PRESETS = [
  { text: 'title: The magic hexagon\nmagic: 3\n', credit: 'The numbers 1 to 19, in an empty grid' },
  {
    text: 'title: A head start\n3 17 .\n. . . 11\n16 . 5 . .\n. 4 . .\n. . 15\n',
    credit: 'The same hexagon, with some numbers given',
  },
  {
    text: 'title: Dürer’s square\nfigure: square 4\n16 . . 13\n. 10 . .\n9 . . .\n. 15 14 .\n',
    credit: 'From the engraving Melencolia I, whose year is in the bottom row',
  },
  { text: 'title: A magic star\nfigure: star 6\n', credit: 'The numbers 1 to 12, on six lines' },
];

export function offerPresets(core: Core, session: Session): void {
  const shelf = byId('presets', HTMLElement);
  const card = ({ credit, text }: { credit: string; text: string }) => {
    const view = core.ask('describe', { puzzle: text });
    const open = () => {
      dialog.element.close();
      session.open(collectionOf(text));
    };
    const small = html('span', { class: 'thumbnail', 'aria-hidden': 'true' });
    small.append(thumbnail(core, text, view));
    const words = [
      html('b', {}, view.title),
      html('span', {}, view.summary),
      html('small', {}, credit),
    ];
    const choice = button(small, open, 'preset');
    choice.append(html('span', {}, ...words));
    return choice;
  };
  const dialog = dialogNamed('presets', () => {
    if (!shelf.firstChild)
      shelf.append(...[...core.ask('presets', {}), ...MAGIC_PRESETS].map(card));
  });
}

function thumbnail(core: Core, puzzle: string, view: View): Element {
  if (view.kind !== 'magic') {
    const tile = view.kind === 'tiles' ? view.tiles.length >> 1 : 0;
    const lying = { peg: 0, tile, turn: 0, flipped: false, given: false };
    return picture(core.ask('face', { puzzle, ...lying }).picture);
  }
  const frame = new Frame('magic', cornersOf(view.cells), 0);
  const unit = THUMBNAIL_REMS / Math.max(frame.box.wide, frame.box.high);
  setVariables(frame.element, { unit: `${unit}rem` });
  for (const cell of view.cells) {
    const element = html('span', { class: cell.given === undefined ? '' : 'given' });
    frame.addCell(shaped(element, cell.outline), cell);
  }
  return frame.element;
}
