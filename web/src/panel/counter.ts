// Counts and estimates.
import type { Core } from '../core/core';
import type { Counted, Estimate, View } from '../core/protocol';
import { actions, button, html, list, onClick, paragraph } from '../dom';
import { cores, Count } from '../model/count';
import type { Jobs, Report } from '../model/jobs';
import type { Session } from '../model/session';
import { counted, numberText } from '../words';
import { failure, type Solver } from './solver';

// An estimate is a floating-point number, which loses the last digits of a larger count.
const MOST_EXACT = 1e15;

export class Counter {
  constructor(
    private readonly core: Core,
    private readonly session: Session,
    private readonly jobs: Jobs,
    private readonly solver: Solver,
  ) {
    onClick('count', () => this.begin());
    onClick('estimate', () => {
      const { puzzle } = session.state.game;
      void jobs.run('estimate', 'Estimating', async (task) =>
        estimateReport(await task.ask('estimate', { puzzle, cores: cores() })),
      );
    });
  }

  private begin(): void {
    const { view, game } = this.session.state;
    const earlier = this.jobs.of('count');
    const start = () => this.run(new Count(game.puzzle), view);
    if (earlier?.subject.puzzle === game.puzzle) {
      this.jobs.bringForward(earlier);
    } else if (view.full || this.session.isBuilt) {
      const content = [
        paragraph('Nothing is left to count. Check tells whether it is right.'),
        view.full ? '' : actions(button('Count the empty grid', start)),
      ];
      const heading = `The ${view.tiled ? 'board' : 'grid'} is already full`;
      this.jobs.show('note', { tone: 'plain', heading, content });
    } else {
      start();
    }
  }

  private run(count: Count, view: View): void {
    const resume = () => {
      this.jobs.dismiss('count');
      this.run(count, view);
    };
    const stopped = (): Report => ({
      tone: 'plain',
      heading: 'Count stopped',
      content: [
        paragraph('It can go on from where it was.'),
        actions(button('Resume', resume, 'button primary')),
      ],
    });
    this.jobs.dismiss('note');
    void this.jobs.run(
      'count',
      'Counting',
      async (task) => {
        const result = this.core.ask('merge', { shards: await count.run(task) });
        if (result.status === 'solvable') return countReport(result, view.tiled);
        const isOpen = count.puzzle === this.session.state.game.puzzle;
        return failure(result, ...(isOpen ? this.solver.repairOffer() : []));
      },
      { stopped, subject: { puzzle: count.puzzle, title: view.title } },
    );
  }
}

function countReport({ counts, sums }: Counted, tiled: boolean): Report {
  const row = (name: keyof typeof counts, meaning: string) =>
    html('li', {}, html('b', {}, `${counts[name]} ${name}`), `: ${meaning}`);
  const rows = [
    row('distinct', 'they look different'),
    tiled ? row('named', 'like tiles count apart') : '',
    row('raw', 'each way to hold the board counts'),
  ];
  const bySum = sums.map(
    ({ sum, counts }) => `Sum ${numberText(sum)}: ${counts.distinct} distinct`,
  );
  return {
    tone: 'good',
    heading: counts.distinct === '1' ? 'Exactly one solution' : `${counts.distinct} solutions`,
    content: [html('ul', { class: 'counts' }, ...rows), ...list(bySum, 0, 'By sum')],
  };
}

function rounded(value: number): string {
  const notation = value < MOST_EXACT ? 'standard' : 'scientific';
  return value
    .toLocaleString('en', { maximumSignificantDigits: 2, notation })
    .replace(/E(\d+)/, (_, power: string) => `\u00a0×\u00a010${raised(power)}`);
}

const raised = (digits: string) => digits.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(+digit));

function estimateReport({ exact, raw, interval, duration }: Estimate): Report {
  const words = [];
  if (raw === undefined) words.push('Too few samples met a solution to say how many there are.');
  else if (exact && raw < MOST_EXACT) words.push(`Exactly ${counted(raw, 'raw solution')}.`);
  else words.push(`About ${rounded(raw)} raw solutions.`);
  if (interval && !exact) words.push(`The 95% interval is ${interval.map(rounded).join(' to ')}.`);
  if (duration && !exact) words.push(`To count them would take about ${duration} here.`);
  return { tone: 'plain', heading: 'Estimate', content: [paragraph(words.join(' '))] };
}
