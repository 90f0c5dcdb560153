// The worker's script. Its first message is the compiled core, and each later one a request.
import { Core } from './core';
import type { Message } from './protocol';

const post = (message: Message) => self.postMessage(message);

self.onmessage = ({ data: wasm }: MessageEvent<WebAssembly.Module>) => {
  const started = Core.start(wasm);
  self.onmessage = ({ data: request }: MessageEvent<object>) => {
    started
      .then((core) => core.send(request, post))
      .catch((cause: unknown) => {
        const text = `the search failed, perhaps for lack of memory (${String(cause)})`;
        post({ error: { text, setting: '' } });
      });
  };
};
