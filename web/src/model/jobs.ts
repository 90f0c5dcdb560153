// The jobs that are running, and what finished ones have to say. There is one of each topic at a
// time, and topics never disturb each other. A job lasts for as long as what it is about.
import type { News, Operation, Progress, Reply, Request } from '../core/protocol';
import type { Workers } from '../core/workers';
import { type Content, paragraph } from '../dom';
import { sentence } from '../words';
import type { Session } from './session';

/** A `precious` job may take hours: it runs on when another puzzle opens, and is ended by asking. */
const TOPICS = {
  advice: { about: 'position', precious: false },
  note: { about: 'position', precious: false },
  solve: { about: 'puzzle', precious: false },
  estimate: { about: 'puzzle', precious: false },
  facts: { about: 'puzzle', precious: false },
  count: { about: 'puzzle', precious: true },
  make: { about: 'request', precious: true },
  draw: { about: 'request', precious: false },
};
export type Topic = keyof typeof TOPICS;

/** What a report points at: cells or pegs, others that it speaks of, and a tile. */
export interface Spotlight {
  cells: number[];
  about?: number[];
  tile?: number | undefined;
}

export interface Report {
  tone: 'good' | 'bad' | 'plain';
  heading: string;
  content: Content[];
  spotlight?: Spotlight;
}

export interface Running {
  doing: string;
  progress: Progress;
  stop(): void;
}

export interface Job {
  topic: Topic;
  /** The puzzle that was open when it began. */
  subject: { puzzle: string; title: string };
  running?: Running;
  report?: Report;
  /** Whether it was stopped, and its report offers to go on. */
  paused?: boolean;
}

export const isPrecious = ({ topic }: Job) => TOPICS[topic].precious;

const isAtStake = (job: Job) => isPrecious(job) && (job.paused ?? job.running !== undefined);

/** What a job works with. Once it is stopped, `ask` throws. */
export interface Task {
  signal: AbortSignal;
  ask<Name extends Operation>(
    operation: Name,
    request: Request<Name>,
    onNews?: (news: News) => void,
    signal?: AbortSignal,
  ): Promise<Reply<Name>>;
  advance(progress: Progress): void;
}

type Work = (task: Task) => Promise<Report | undefined>;

export class Jobs {
  /** The latest first. */
  private jobs: Job[] = [];
  private readonly listeners: (() => void)[] = [];

  constructor(
    private readonly session: Session,
    private readonly workers: Workers,
    private readonly mayInterrupt: (doing: string) => Promise<boolean>,
  ) {
    let { view } = session.state;
    session.subscribe(() => {
      const isAnother = view !== session.state.view;
      view = session.state.view;
      for (const job of this.jobs) {
        const isLeft = isAnother && this.isAboutAnother(job) && !isAtStake(job);
        if (TOPICS[job.topic].about === 'position' || isLeft) this.dismiss(job.topic);
      }
    });
  }

  get all(): readonly Job[] {
    return this.jobs;
  }

  get hasPreciousWork(): boolean {
    return this.jobs.some(isAtStake);
  }

  of(topic: Topic): Job | undefined {
    return this.jobs.find((job) => job.topic === topic);
  }

  isAboutAnother({ topic, subject }: Job): boolean {
    return TOPICS[topic].about === 'puzzle' && subject.puzzle !== this.session.state.game.puzzle;
  }

  subscribe(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** `stopped` is what to report if the player stops it. Its `subject` is the open puzzle, unless said. */
  async run(
    topic: Topic,
    doing: string,
    work: Work,
    {
      stopped,
      subject = this.subject(),
    }: { stopped?: () => Report; subject?: Job['subject'] } = {},
  ): Promise<void> {
    const earlier = this.of(topic);
    if (earlier && isAtStake(earlier)) {
      if (!(await this.mayInterrupt(earlier.running?.doing ?? doing))) return;
    }
    this.dismiss(topic);
    const control = new AbortController();
    const running: Running = { doing, progress: {}, stop: () => control.abort() };
    const job = { topic, subject, running };
    this.bringForward(job);
    const advance = (progress: Progress) => {
      running.progress = progress;
      this.announce();
    };
    const followProgress = (news: News) => {
      if ('progress' in news) advance(news.progress);
    };
    const report = await work({
      signal: control.signal,
      advance,
      ask: (operation, request, onNews = followProgress, signal = control.signal) =>
        this.workers.run(operation, request, signal, onNews),
    }).catch((cause: unknown): Report | undefined => {
      if (control.signal.aborted) return stopped?.();
      return { tone: 'bad', heading: `${doing} failed`, content: [paragraph(sentence(cause))] };
    });
    if (this.of(topic) !== job) return;
    const paused = control.signal.aborted;
    this.dismiss(topic);
    if (report) this.bringForward({ topic, subject, report, paused });
  }

  show(topic: Topic, report: Report): void {
    this.of(topic)?.running?.stop();
    this.bringForward({ topic, subject: this.subject(), report });
  }

  bringForward(job: Job): void {
    this.jobs = [job, ...this.jobs.filter(({ topic }) => topic !== job.topic)];
    this.announce();
  }

  dismiss(topic: Topic): void {
    const job = this.of(topic);
    if (!job) return;
    this.jobs = this.jobs.filter((each) => each !== job);
    job.running?.stop();
    this.announce();
  }

  private subject(): Job['subject'] {
    const { game, view } = this.session.state;
    return { puzzle: game.puzzle, title: view.title };
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
  }
}
