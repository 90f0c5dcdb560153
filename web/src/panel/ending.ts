// What takes the tray's place once the board is full: what it is, and where to go from here.
import { button, byId, html } from '../dom';
import type { Session } from '../model/session';

export interface Onward {
  anotherPuzzle(): void;
  anotherFigure(): void;
  solve(number: number): void;
  save(): void;
}

export function showEndings(session: Session, onward: Onward): void {
  session.subscribe(() => {
    const { view, game, collection } = session.state;
    const { solution } = game;
    const hasNext = collection.index + 1 < collection.games.length;
    const another = hasNext
      ? button('Next puzzle', () => session.goTo(collection.index + 1), 'button primary')
      : button('Another puzzle', () => onward.anotherPuzzle(), 'button primary');
    const back = (words: string) => button(words, () => session.showSolution(undefined));
    let [title, choices] = [view.full ? 'Complete' : 'Solved!', [another]];
    if (session.isBuilt) {
      title = 'Built and verified';
      choices = [
        button('Save the numbers', () => onward.save()),
        button('Build another', () => onward.anotherFigure(), 'button primary'),
      ];
    } else if (solution) {
      title = solution.number > 1 ? `Solution ${solution.number}` : 'A solution';
      const next = button('Next solution', () => onward.solve(solution.number + 1));
      const mayHaveMore = view.kind !== 'map' && !game.origin?.difficulty;
      choices = [back('Back to my position'), ...(mayHaveMore ? [next] : []), another];
    }
    const words = view.tiled ? 'Every edge matches.' : 'Every line adds up.';
    byId('ending-words', HTMLElement).replaceChildren(html('h2', {}, title), html('p', {}, words));
    const row = byId('ending-choices', HTMLElement);
    const hadFocus = row.contains(document.activeElement);
    row.replaceChildren(...choices);
    if (hadFocus) byId('solve', HTMLElement).focus({ preventScroll: true });
  });
}
