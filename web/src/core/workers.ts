// Runs requests in workers, one in each. A page opened from disk shares no memory with its workers,
// so it cannot raise the core's stop flag: it ends the worker.
import type { Message, News, Operation, Reply, Request } from './protocol';
import { Refusal } from './protocol';
import CoreWorker from './worker?worker&inline';

export class Workers {
  private idle: Worker | undefined;

  constructor(private readonly wasm: WebAssembly.Module) {}

  run<Name extends Operation>(
    operation: Name,
    request: Request<Name>,
    signal: AbortSignal,
    onNews?: (news: News) => void,
  ): Promise<Reply<Name>> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const worker = this.idle ?? this.start();
      this.idle = undefined;
      const end = (keep: boolean) => {
        signal.removeEventListener('abort', abandon);
        worker.onmessage = null;
        if (keep && !this.idle) this.idle = worker;
        else worker.terminate();
      };
      const fail = (cause: Error) => {
        end(false);
        reject(cause);
      };
      const abandon = () => fail(new Error('it was stopped'));
      signal.addEventListener('abort', abandon);
      worker.onerror = () => fail(new Error('the browser could not start the search'));
      worker.onmessage = ({ data }: MessageEvent<Message>) => {
        if ('reply' in data) {
          end(true);
          resolve(data.reply as Reply<Name>);
        } else if ('error' in data) {
          fail(new Refusal(data.error));
        } else {
          onNews?.(data);
        }
      };
      worker.postMessage({ ...request, operation });
    });
  }

  private start(): Worker {
    const worker = new CoreWorker();
    worker.postMessage(this.wasm);
    return worker;
  }
}
