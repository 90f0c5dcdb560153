// A form that starts a job. Its fields are named as the core's settings are, so a refusal can be
// put in the form's own words, at its field. It shows the job's progress, and stays open on failure.
import { Refusal, type Settings } from '../core/protocol';
import { actions, button, byId, html, paragraph, withCode } from '../dom';
import type { Jobs, Report, Task, Topic } from '../model/jobs';
import { Meter } from '../panel/progress';
import { sentence } from '../words';
import { dialogNamed, fieldOf, followChoices } from './dialog';

// Short enough to pass on by word of mouth.
const RANDOM_SEEDS = 1_000_000;

export const randomSeed = () => String(Math.floor(Math.random() * RANDOM_SEEDS));

export class JobForm {
  readonly element: HTMLFormElement;
  readonly dialog: ReturnType<typeof dialogNamed>;
  private readonly refusal = html('p', { class: 'refusal', role: 'alert' });
  private meter: Meter | undefined;

  constructor(
    name: string,
    private readonly jobs: Jobs,
    private readonly topic: Topic,
    onOpen?: () => void,
  ) {
    this.element = byId(`${name}-form`, HTMLFormElement);
    this.dialog = dialogNamed(name, onOpen);
    this.refusal.id = `${name}-refusal`;
    const busy = html('div', { class: 'busy' });
    this.dialog.element.querySelector('footer')?.prepend(this.refusal, busy);
    this.element.addEventListener('submit', (event) => event.preventDefault());
    followChoices(this.element);
    jobs.subscribe(() => {
      const running = jobs.of(topic)?.running;
      if (running !== this.meter?.running) {
        this.meter = running && new Meter(running);
        busy.replaceChildren(this.meter?.element ?? '');
      }
      this.meter?.update();
    });
  }

  field(name: string): string {
    return fieldOf(this.element, name);
  }

  /** Those of these fields that are in use and filled. A tick box gives its name alone. */
  settings(names: string): Settings {
    return names
      .split(' ')
      .filter((name) => this.field(name) !== '')
      .map((name) => [name, this.field(name)]);
  }

  /** `failed` heads the card that reports a failure, should the form be closed by then. */
  run(doing: string, failed: string, work: (task: Task) => Promise<Report | undefined>): void {
    this.complain('');
    void this.jobs.run(this.topic, doing, async (task) => {
      try {
        return await work(task);
      } catch (cause) {
        task.signal.throwIfAborted();
        const words = this.refuse(cause);
        if (this.dialog.element.open) return undefined;
        const content = [paragraph(words), actions(button('Change it', this.dialog.open))];
        return { tone: 'bad', heading: failed, content };
      }
    });
  }

  /** It takes the place of the last complaint. */
  complain(words: string): void {
    this.refusal.replaceChildren(...withCode(words));
    for (const control of this.element.querySelectorAll('[aria-invalid]')) {
      control.removeAttribute('aria-invalid');
      control.removeAttribute('aria-describedby');
    }
  }

  /** With each setting that the core names called by its label here. */
  inOwnWords(text: string): string {
    return sentence(
      text.replace(/`([a-z-]+)`/g, (_, name: string) => `“${this.labelOf(name) ?? name}”`),
    );
  }

  private refuse(cause: unknown): string {
    const setting = cause instanceof Refusal ? cause.setting : '';
    const text = cause instanceof Error ? cause.message : String(cause);
    const label = this.labelOf(setting);
    const words = this.inOwnWords(label ? label + text.slice(setting.length) : text);
    this.complain(words);
    const named = [setting, ...Array.from(text.matchAll(/`([a-z-]+)`/g), ([, name = '']) => name)];
    const [culprit] = named.flatMap((name) => this.controlOf(name) ?? []);
    culprit?.setAttribute('aria-invalid', 'true');
    culprit?.setAttribute('aria-describedby', this.refusal.id);
    if (this.topic === 'make') culprit?.focus();
    return words;
  }

  private controlOf(name: string): HTMLElement | undefined {
    const controls = this.element.querySelectorAll<HTMLInputElement>('[name]:enabled');
    return [...controls].find((control) => control.name === name);
  }

  private labelOf(name: string): string | undefined {
    const field = this.controlOf(name)?.closest('.field, .tick, .choices');
    return field?.querySelector('span, legend')?.textContent;
  }
}
