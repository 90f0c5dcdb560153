// How far a job has come, and the button that stops it.
import { button, html } from '../dom';
import type { Running } from '../model/jobs';

export class Meter {
  readonly element: HTMLElement;
  private readonly bar: HTMLProgressElement;
  private readonly figures = html('p', { class: 'figures' });

  constructor(readonly running: Running) {
    this.bar = html('progress', { 'aria-label': running.doing });
    const gauge = html('div', { 'aria-live': 'off' }, this.bar, this.figures);
    const stop = button('Stop', () => running.stop());
    this.element = html(
      'div',
      { class: 'meter' },
      html('h3', {}, `${running.doing}…`),
      gauge,
      stop,
    );
  }

  update(): void {
    const { share, solutions = '0', left } = this.running.progress;
    const parts: string[] = [];
    if (share !== undefined) {
      this.bar.value = share;
      parts.push(`${Math.floor(share * 1000) / 10}%`);
    }
    if (solutions !== '0') parts.push(`${BigInt(solutions).toLocaleString('en')} so far`);
    if (left !== undefined) parts.push(`about ${left} left`);
    this.figures.textContent = parts.join(' · ');
  }
}
