// A card for each job: its progress while it runs, and then its report.
import { button, byId, html } from '../dom';
import { isPrecious, type Job, type Jobs, type Report } from '../model/jobs';
import { Meter } from './progress';

export function showCards(jobs: Jobs): void {
  const pile = byId('cards', HTMLElement);
  let cards = new Map<Job, { element: HTMLElement; meter?: Meter }>();

  const reportCard = (job: Job, { tone, heading, content }: Report) => {
    const close = button('×', () => jobs.dismiss(job.topic), 'close');
    close.setAttribute('aria-label', 'Dismiss');
    const top = html(
      'header',
      {},
      html('h3', {}, heading),
      button('Show', () => jobs.bringForward(job), 'link'),
      close,
    );
    const body = html('div', { class: 'body' }, ...content);
    return html('div', { class: `card ${tone}`, tabindex: -1 }, top, body);
  };

  const cardOf = (job: Job) => {
    const meter = job.running && new Meter(job.running);
    const element = job.report
      ? reportCard(job, job.report)
      : html('div', { class: 'card running' }, meter?.element ?? '');
    element.dataset.topic = job.topic;
    element.prepend(html('p', { class: 'subject' }, job.subject.title));
    return { element, ...(meter && { meter }) };
  };

  jobs.subscribe(() => {
    const shown = jobs.all.filter(({ topic }) => topic !== 'draw');
    cards = new Map(shown.map((job) => [job, cards.get(job) ?? cardOf(job)]));
    for (const [job, { element, meter }] of cards) {
      element.classList.toggle('of-another', jobs.isAboutAnother(job));
      meter?.update();
    }
    const elements = [...cards.values()].map(({ element }) => element);
    const focused = pile.contains(document.activeElement);
    for (const old of [...pile.children]) if (!elements.some((each) => each === old)) old.remove();
    const [first] = elements;
    if (first && pile.firstChild !== first) {
      pile.prepend(first);
      pile.scrollTop = 0;
      // A long job that ends must not pull the page from under the player.
      if (shown[0] && !isPrecious(shown[0])) pile.scrollIntoView({ block: 'nearest' });
    }
    if (focused && !pile.contains(document.activeElement)) {
      const next = first?.querySelector<HTMLElement>('.body .primary');
      (next ?? byId('hint', HTMLElement)).focus({ preventScroll: true });
    }
  });
}
