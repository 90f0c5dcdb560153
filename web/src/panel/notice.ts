// The card on which searches report: their progress while they run, and then what they found.
import type { Operation, Progress, Reply, Request } from '../core/protocol';
import type { Searcher } from '../core/searcher';
import { button, byId, type Content, html, onClick, withCode } from '../dom';
import { sentence } from '../words';

export type Tone = 'good' | 'bad' | 'plain';

export class Notice {
  private readonly card = byId('notice', HTMLElement);
  private readonly busy = byId('busy', HTMLElement);
  private readonly bar = byId('progress', HTMLProgressElement);
  private readonly figures = byId('figures', HTMLElement);
  private running: { operation: Operation } | undefined;

  constructor(private readonly searcher: Searcher) {
    onClick('stop', () => {
      const figures = this.figures.textContent;
      this.stop();
      const reached = figures ? ` It had reached: ${figures}.` : '';
      this.show(
        'plain',
        'Stopped',
        paragraph(`The search ended before it had an answer.${reached}`),
      );
      this.card.focus();
    });
  }

  get operation(): Operation | undefined {
    return this.running?.operation;
  }

  show(tone: Tone, heading: string, ...content: Content[]): void {
    this.card.className = `notice ${tone}`;
    const close = button('×', () => this.clear(), 'close');
    close.setAttribute('aria-label', 'Dismiss');
    this.card.replaceChildren(html('h3', {}, heading), ...content, close);
    this.card.scrollTop = 0;
    this.card.scrollIntoView({ block: 'nearest' });
  }

  clear(): void {
    this.card.replaceChildren();
  }

  stop(): void {
    this.searcher.stop();
    this.running = undefined;
    this.busy.hidden = true;
  }

  /** Gives null if the search was stopped or refused, which the card then says. */
  async search<Name extends Operation>(
    doing: string,
    operation: Name,
    request: Request<Name>,
  ): Promise<Reply<Name> | null> {
    const running = (this.running = { operation });
    this.clear();
    byId('doing', HTMLElement).textContent = `${doing}…`;
    this.bar.removeAttribute('value');
    this.figures.textContent = '';
    this.busy.hidden = false;
    this.busy.scrollIntoView({ block: 'nearest' });
    try {
      return await this.searcher.run(operation, request, (progress) => this.report(progress));
    } catch (cause) {
      this.show('bad', 'That cannot be done', paragraph(sentence(cause)));
      return null;
    } finally {
      if (this.running === running) this.stop();
    }
  }

  private report({ share, solutions, steps, elapsed, left }: Progress): void {
    const parts = [`${steps} steps in ${elapsed}`];
    if (share !== undefined) {
      this.bar.value = share;
      parts.unshift(`${Math.floor(share * 1000) / 10}%`);
    }
    if (this.operation === 'count') parts.push(`${solutions} distinct so far`);
    if (left !== undefined) parts.push(`about ${left} left`);
    this.figures.textContent = parts.join(' · ');
  }
}

export const paragraph = (text: string) => html('p', {}, ...withCode(text));

const MOST_LISTED = 8;

/** A long list shows its first items, and the rest on request. */
export function list(items: Content[][]): Content {
  const bullets = (some: Content[][]) =>
    html('ul', {}, ...some.map((item) => html('li', {}, ...item)));
  const rest = items.slice(MOST_LISTED);
  const whole = html('div', {}, bullets(items.slice(0, MOST_LISTED)));
  if (rest.length > 0) {
    whole.append(html('details', {}, html('summary', {}, `${rest.length} more`), bullets(rest)));
  }
  return whole;
}
