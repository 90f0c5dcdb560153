// One count, which may be shared among the cores, stopped, and taken up again.
import type { Progress } from '../core/protocol';
import type { Task } from './jobs';

export const cores = () => navigator.hardwareConcurrency || 1;

// Every shard repeats the planning and the split, so a shorter count would gain nothing by them.
const SECONDS_WORTH_SHARING = 4;
// How many times sooner it has to end by them.
const LEAST_GAIN = 1.5;

export class Count {
  /** The last checkpoint of each shard. */
  private saved: (string | undefined)[] = [undefined];

  constructor(readonly puzzle: string) {}

  get shards(): number {
    return this.saved.length;
  }

  /** Gives the finished checkpoints, which the core merges. */
  async run(task: Task): Promise<string[]> {
    const control = new AbortController();
    const abort = () => control.abort();
    task.signal.addEventListener('abort', abort);
    const { puzzle, saved, shards } = this;
    const reached: Progress[] = saved.map(() => ({}));
    const countShard = async (from: string | undefined, shard: number) => {
      const finished = await task.ask(
        'count',
        from ? { saved: from } : { puzzle, shard, shards },
        (news) => {
          if ('saved' in news) {
            saved[shard] = news.saved;
          } else if (shards < cores() && isWorthSharing(news.progress)) {
            this.saved = Array<undefined>(cores()).fill(undefined);
            abort();
          } else {
            reached[shard] = news.progress;
            task.advance(together(reached));
          }
        },
        control.signal,
      );
      reached[shard] = { solutions: reached[shard]?.solutions ?? '0', share: 1 };
      return finished;
    };
    try {
      return await Promise.all(saved.map(countShard));
    } catch (cause) {
      abort();
      if (this.shards === shards) throw cause;
      task.signal.throwIfAborted();
      return await this.run(task);
    }
  }
}

// Sharing starts afresh, so it has to make up for what is done already.
function isWorthSharing({ share = 0, secondsLeft = 0 }: Progress): boolean {
  return secondsLeft > SECONDS_WORTH_SHARING && (1 - share) * cores() > LEAST_GAIN;
}

function together(shards: Progress[]): Progress {
  const [slowest] = [...shards].sort((a, b) => (b.secondsLeft ?? 0) - (a.secondsLeft ?? 0));
  return {
    ...slowest,
    share: shards.reduce((sum, { share = 0 }) => sum + share, 0) / shards.length,
    solutions: String(shards.reduce((sum, { solutions = '0' }) => sum + BigInt(solutions), 0n)),
  };
}
