// Hints and checks: what is said about the position.
import type { Hint } from '../core/protocol';
import { actions, button, list, onClick, paragraph } from '../dom';
import type { Jobs, Report, Task } from '../model/jobs';
import type { Session } from '../model/session';
import { counted } from '../words';
import { failure, type Solver } from './solver';

const MENDING = {
  'take-back': { heading: 'A dead end', action: 'Take back', deed: 'Took back the dead end.' },
  shift: { heading: 'Nearly', action: 'Move them', deed: 'Moved the tiles together.' },
};

export class Adviser {
  constructor(
    private readonly session: Session,
    private readonly jobs: Jobs,
    private readonly solver: Solver,
  ) {
    onClick('hint', () => {
      if (session.state.game.solution) session.showSolution(undefined);
      void jobs.run('advice', 'Looking for a hint', (task) => this.hint(task));
    });
    onClick('check', () => void jobs.run('advice', 'Checking', (task) => this.check(task)));
  }

  private async hint(task: Task): Promise<Report> {
    const hint = await task.ask('hint', this.session.shown);
    if (hint.step) return this.staged(hint, hint.step, 'where');
    if (hint.advice === 'take-back' || hint.advice === 'shift') {
      const { heading, action, deed } = MENDING[hint.advice];
      const content = [
        paragraph(hint.text),
        ...list(hint.reasons, hint.reasons.length === 1 ? 1 : 0, 'Which, and why'),
        hint.cells.length > 0 ? actions(this.follower(hint, action, deed)) : '',
      ];
      return { tone: 'bad', heading, content, spotlight: hint };
    }
    if (hint.status !== 'solvable') return failure(hint, ...this.solver.repairOffer());
    return { tone: 'good', heading: 'No hint', content: [paragraph(hint.text)] };
  }

  // One stage at a time, which keeps each short and gives away no more than was asked for.
  private staged(hint: Hint, step: NonNullable<Hint['step']>, stage: keyof typeof step): Report {
    const { cells, about, tile, tileFirst, reasons } = hint;
    const show = (next: typeof stage) => () =>
      this.jobs.show('advice', this.staged(hint, step, next));
    const onward =
      stage === 'move'
        ? this.follower(hint, 'Make this move', 'Followed the hint.')
        : button('Show the move', show('move'), 'button primary');
    const content = [
      hint.status === 'unknown' ? paragraph(`${hint.text} If it can be finished, this holds.`) : '',
      paragraph(step[stage]),
      ...(stage === 'why' ? list(reasons, 0, counted(reasons.length, 'case')) : []),
      actions(stage === 'why' ? '' : button('Why?', show('why')), onward),
    ];
    const spotlight = {
      cells: stage === 'where' && tileFirst ? [] : cells,
      about: stage === 'why' ? about : [],
      tile: stage === 'move' || tileFirst ? tile : undefined,
    };
    return { tone: 'plain', heading: 'Hint', content, spotlight };
  }

  private follower({ position }: Hint, action: string, deed: string): HTMLElement {
    return button(action, () => this.session.play({ position }, deed), 'button primary');
  }

  private async check(task: Task): Promise<Report> {
    const { solved, faults, empty } =
      this.session.state.judgement ?? (await task.ask('judge', this.session.shown));
    if (solved) {
      return { tone: 'good', heading: 'Correct', content: [paragraph('This is a solution.')] };
    }
    if (faults.length > 0) {
      const sentences = faults.map(({ text }) => text);
      return {
        tone: 'bad',
        heading: counted(faults.length, 'fault'),
        content: list(sentences, 1),
        spotlight: { cells: [], about: faults.flatMap(({ cells }) => cells) },
      };
    }
    const words = `${counted(empty, 'place is', 'places are')} still empty. A hint tells whether it can be finished from here.`;
    return { tone: 'plain', heading: 'No faults so far', content: [paragraph(words)] };
  }
}
