// Runs one search at a time in a worker. A page opened from disk shares no memory with its workers,
// so it cannot raise the core's stop flag: it ends the worker, and starts another.
import type { Message, Operation, Progress, Reply, Request } from './protocol';
import SearchWorker from './worker?worker&inline';

export class Searcher {
  private worker: Worker | undefined;
  private abandon: (() => void) | undefined;

  constructor(private readonly wasm: BufferSource) {}

  /** Ends any earlier search. Gives null if this one is stopped in its turn. */
  run<Name extends Operation>(
    operation: Name,
    request: Request<Name>,
    onProgress: (progress: Progress) => void,
  ): Promise<Reply<Name> | null> {
    this.stop();
    return new Promise((resolve, reject) => {
      const worker = (this.worker ??= this.startWorker());
      const fail = (text: string) => {
        reject(new Error(text));
        this.stop();
      };
      this.abandon = () => resolve(null);
      worker.onerror = () => fail('the browser could not start the search');
      worker.onmessage = ({ data }: MessageEvent<Message>) => {
        if ('progress' in data) {
          onProgress(data.progress);
        } else if ('error' in data) {
          fail(data.error.text);
        } else {
          this.abandon = undefined;
          resolve(data.reply as Reply<Name>);
        }
      };
      worker.postMessage({ operation, ...request });
    });
  }

  stop(): void {
    if (!this.abandon || !this.worker) return;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = undefined;
    this.abandon();
    this.abandon = undefined;
  }

  private startWorker(): Worker {
    const worker = new SearchWorker();
    worker.postMessage(this.wasm);
    return worker;
  }
}
