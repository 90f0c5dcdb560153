// The dialog for one's own puzzle, with its two ways in: tapping and typing.
import type { Core } from '../core/core';
import { byId, onClick } from '../dom';
import type { Session } from '../model/session';
import { dialogNamed, fieldOf } from './dialog';
import { Editor } from './editor';
import { TileMaker } from './maker';

export function offerOwn(core: Core, session: Session): void {
  const editor = new Editor(core, session);
  const maker = new TileMaker(core);
  const ways = byId('own-ways', HTMLFormElement);
  const isTyping = () => fieldOf(ways, 'way') === 'type';
  const showWay = () => {
    byId('maker', HTMLElement).hidden = isTyping();
    byId('typing', HTMLElement).hidden = !isTyping();
    if (isTyping()) editor.read();
    else maker.open();
  };
  const dialog = dialogNamed('own', showWay);
  ways.addEventListener('change', showWay);
  onClick('play-own', () => {
    const collection = (isTyping() ? editor : maker).take();
    if (!collection) return;
    session.open(collection);
    dialog.element.close();
  });
}
