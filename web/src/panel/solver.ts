// Shows solutions; or says why there is none, and offers the repairs.
import type { Outcome, Repair } from '../core/protocol';
import { actions, button, type Content, html, list, onClick, paragraph } from '../dom';
import type { Jobs, Report } from '../model/jobs';
import { NO_MOVES, type Session } from '../model/session';
import { counted } from '../words';

export function failure({ status, text }: Outcome, ...more: Content[]): Report {
  if (status === 'unknown')
    return { tone: 'plain', heading: 'Not known', content: [paragraph(text)] };
  return { tone: 'bad', heading: 'No solution', content: [paragraph(text), ...more] };
}

export class Solver {
  constructor(
    private readonly session: Session,
    private readonly jobs: Jobs,
  ) {
    onClick('solve', () => this.solve(session.state.game.solution?.number));
    // A link or a reload has only the number of a map's solution.
    session.subscribe(({ kind }) => {
      const { solution } = session.state.game;
      const isMissing = solution && !solution.position && !solution.filled;
      if (kind !== 'played' && isMissing) this.solve(solution.number);
    });
  }

  solve(number = 1): void {
    const { puzzle, origin } = this.session.state.game;
    const seed = origin && !origin.difficulty ? origin.seed : '0';
    const { pictures } = this.session;
    this.jobs.dismiss('advice');
    void this.jobs.run('solve', 'Solving', async (task) => {
      const solved = await task.ask('solve', { puzzle, number, seed, pictures });
      const { solution, repairs } = solved;
      if (!solution) return repairs.length > 0 ? this.offer(solved, repairs, 0) : failure(solved);
      this.session.showSolution(solution);
      if (solution.number === number) return undefined;
      const words = `It has ${counted(solution.number, 'solution')}, however the board is held.`;
      return { tone: 'plain', heading: 'There is no other', content: [paragraph(words)] };
    });
  }

  repairOffer(): Content[] {
    if (!this.session.state.view.tiled) return [];
    return [actions(button('Look for repairs', () => this.solve()))];
  }

  // One at a time, the likeliest first, with its tile marked.
  private offer(outcome: Outcome, repairs: Repair[], index: number): Report {
    const repair = repairs[index];
    if (!repair) return failure(outcome);
    const next = () =>
      this.jobs.show('solve', this.offer(outcome, repairs, (index + 1) % repairs.length));
    const content = [
      html('p', {}, html('b', {}, `Repair ${index + 1} of ${repairs.length}. `), repair.text),
      ...list([outcome.text], 0, 'Why there is none'),
      actions(
        repairs.length > 1 ? button('Next repair', next) : '',
        button('Apply', () => this.apply(repair), 'button primary'),
      ),
    ];
    return { tone: 'bad', heading: 'No solution', content, spotlight: repair };
  }

  private apply({ puzzle, movesGiven }: Repair): void {
    const position = movesGiven ? NO_MOVES : this.session.state.game.position;
    this.session.play({ puzzle, position }, 'Repaired: the set now has a solution.');
  }
}
