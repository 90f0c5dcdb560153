// One instance of the C++ core. The page has one for instant answers, and each worker has another.
import load, { type Exports } from 'emscripten-loader';
import { type Message, type Operation, Refusal, type Reply, type Request } from './protocol';

export class Core {
  private listener: (message: Message) => void = () => undefined;

  private constructor(private readonly exports: Exports) {}

  static start(wasm: WebAssembly.Module): Promise<Core> {
    return new Promise((resolve, reject) => {
      let core: Core | undefined;
      load({
        instantiateWasm(imports, ready) {
          WebAssembly.instantiate(wasm, imports).then(ready, reject);
          return {};
        },
        receive: (bytes) => core?.listener(JSON.parse(new TextDecoder().decode(bytes)) as Message),
      }).then((exports) => resolve((core = new Core(exports))), reject);
    });
  }

  /** Returns once the listener has had the last message. */
  send(request: object, listener: (message: Message) => void): void {
    // JSON would keep half a surrogate pair as an escape, which the core's parser refuses.
    const json = JSON.stringify(request, (_, value: unknown) =>
      typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\uFFFD') : value,
    );
    const bytes = new TextEncoder().encode(json);
    // Reserving may grow the memory, and so replace the view of it.
    const address = this.exports._sixfold_reserve(bytes.length);
    this.exports.HEAPU8.set(bytes, address);
    this.listener = listener;
    this.exports._sixfold_call();
  }

  /** Throws a Refusal if the core refuses. */
  ask<Name extends Operation>(operation: Name, request: Request<Name>): Reply<Name> {
    const messages: Message[] = [];
    this.send({ ...request, operation }, (message) => messages.push(message));
    const last = messages.at(-1);
    if (last && 'reply' in last) return last.reply as Reply<Name>;
    throw last && 'error' in last ? new Refusal(last.error) : new Error('the core gave no reply');
  }
}
