// Hint, check, solve and count, and the searches that make new puzzles.
import { NO_SPOTLIGHT } from '../boards/board';
import type { Core } from '../core/core';
import type { Hint, Outcome, Request, Solved, Wish } from '../core/protocol';
import { button, byId, html, onClick } from '../dom';
import { type Game, NO_MOVES } from '../game';
import type { Stage } from '../stage';
import { counted } from '../words';
import { list, type Notice, paragraph } from './notice';

const ADVICE = {
  step: { heading: 'Hint', action: 'Make this move', deed: 'Followed the hint.' },
  'take-back': { heading: 'A dead end', action: 'Take back', deed: 'Took back the dead end.' },
  shift: { heading: 'Nearly', action: 'Move them', deed: 'Moved the tiles together.' },
};

export class Assistant {
  constructor(
    private readonly core: Core,
    private readonly game: Game,
    private readonly stage: Stage,
    private readonly notice: Notice,
  ) {
    onClick('hint', () => void this.hint());
    onClick('check', () => void this.check());
    onClick('solve', () => void this.solve());
    onClick('count', () => void this.count());
    let { view } = game.state;
    game.subscribe(({ opened }) => {
      // Advice is about one position, but a count or a new puzzle is worth waiting for.
      const outdated = notice.operation === 'hint' || notice.operation === 'judge';
      if (opened || outdated || view !== game.state.view) notice.stop();
      view = game.state.view;
      notice.clear();
      stage.spotlight(NO_SPOTLIGHT);
    });
  }

  async generate(wish: Wish): Promise<void> {
    const made = await this.search('Designing a puzzle', 'generate', wish);
    if (!made) return;
    this.game.open(made.view);
    const words = `It has exactly one solution, and is graded ${made.difficulty}. Seed:\u00a0${wish.seed}.`;
    this.notice.show('good', 'A new puzzle', paragraph(words));
  }

  async build(request: Request<'build'>): Promise<void> {
    const built = await this.search(`Building order ${request.order}`, 'build', request);
    if (!built) return;
    if (!built.view) {
      this.showFailure(built, []);
      return;
    }
    this.game.open(built.view, built.position, true);
    this.notice.show(
      'good',
      'Built and verified',
      paragraph(`Every line has the same sum. Seed:\u00a0${request.seed}.`),
      button('Download the numbers', () => byId('save-text', HTMLElement).click()),
    );
  }

  private readonly search: Notice['search'] = (doing, operation, request) => {
    this.stage.spotlight(NO_SPOTLIGHT);
    return this.notice.search(doing, operation, request);
  };

  private async hint(): Promise<void> {
    const hint = await this.search('Looking for a hint', 'hint', this.game.saved);
    if (!hint) return;
    if (hint.advice) this.showAdvice(hint, ADVICE[hint.advice]);
    else if (hint.status === 'solvable') this.notice.show('good', 'No hint', paragraph(hint.text));
    else this.showFailure(hint);
  }

  private showAdvice(hint: Hint, { heading, action, deed }: (typeof ADVICE)['step']): void {
    const follow = () => {
      this.game.play(hint.position, { deed });
      byId('hint', HTMLElement).focus({ preventScroll: true });
    };
    const step = hint.advice === 'step';
    this.stage.spotlight(hint);
    this.notice.show(
      step ? 'plain' : 'bad',
      heading,
      paragraph(hint.text),
      ...(step ? hint.reasons.map(paragraph) : [list(hint.reasons.map((reason) => [reason]))]),
      button(action, follow, 'button primary'),
    );
    this.stage.reveal();
  }

  private async check(): Promise<void> {
    const judgement = await this.search('Checking', 'judge', this.game.saved);
    if (!judgement) return;
    const { solved, faults, empty } = judgement;
    if (solved) {
      this.notice.show('good', 'Correct', paragraph('This is a solution.'));
    } else if (faults.length > 0) {
      this.stage.spotlight({ cells: [], about: faults.flatMap(({ cells }) => cells) });
      this.notice.show(
        'bad',
        counted(faults.length, 'fault'),
        list(faults.map(({ text }) => [text])),
      );
    } else {
      const left = counted(empty, 'place is', 'places are');
      const words = `No rule is broken, and ${left} still empty. A hint tells whether it can be finished from here.`;
      this.notice.show('plain', 'No faults so far', paragraph(words));
    }
  }

  private async solve(): Promise<void> {
    const solved = await this.search('Solving', 'solve', { puzzle: this.game.state.view.text });
    if (!solved) return;
    if (solved.status !== 'solvable') {
      this.showFailure(solved, solved.repairs);
      return;
    }
    const { position = NO_MOVES, view = this.game.state.view } = solved;
    this.game.play(position, { deed: '', view, shown: true });
    this.notice.show('good', 'Solution found', paragraph('Undo brings back the board as it was.'));
    this.stage.reveal();
  }

  private async count(): Promise<void> {
    const { text, kind } = this.game.state.view;
    const result = await this.search('Counting', 'count', { puzzle: text });
    if (!result) return;
    if (result.status !== 'solvable' || !result.counts) {
      this.showFailure(result);
      return;
    }
    const { distinct, named, raw } = result.counts;
    const row = (figure: string, name: string, meaning: string) =>
      html(
        'tr',
        {},
        html('td', {}, figure),
        html('th', { scope: 'row' }, html('b', {}, name), ` ${meaning}`),
      );
    const rows = [
      row(distinct, 'distinct', '(they look different, however the board is held)'),
      ...(kind === 'tiles' ? [row(named, 'named', '(like tiles and like turns count apart)')] : []),
      row(raw, 'raw', '(each way to hold the board counts too)'),
    ];
    const heading = distinct === '1' ? 'Exactly one solution' : `${distinct} solutions`;
    this.notice.show('good', heading, html('table', {}, ...rows));
  }

  // `repairs` is absent where none were looked for.
  private showFailure({ status, text }: Outcome, repairs?: Solved['repairs']): void {
    if (status === 'unknown') {
      this.notice.show('plain', 'Not known', paragraph(text));
      return;
    }
    const offers = (repairs ?? []).map((repair) => [
      html('span', {}, repair.text),
      button('Apply', () => this.repair(repair)),
    ]);
    const more: Node[] = [];
    if (offers.length > 0) {
      more.push(paragraph('Any one of these repairs makes it solvable, the likeliest first:'));
      more.push(html('div', { class: 'repairs' }, list(offers)));
    } else if (!repairs && this.game.state.view.kind === 'tiles') {
      more.push(button('Look for repairs', () => void this.solve()));
    }
    this.notice.show('bad', 'No solution', paragraph(text), ...more);
  }

  private repair({ text, puzzle }: Solved['repairs'][number]): void {
    this.game.play(NO_MOVES, { deed: 'Repaired.', view: this.core.ask('describe', { puzzle }) });
    this.notice.show('good', 'Repaired', paragraph(text), paragraph('The set now has a solution.'));
    byId('solve', HTMLElement).focus({ preventScroll: true });
  }
}
