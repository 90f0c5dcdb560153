// The loader that Emscripten writes, build/web/core.js.
declare module 'emscripten-loader' {
  export interface Hooks {
    instantiateWasm(
      imports: WebAssembly.Imports,
      ready: (instance: WebAssembly.Instance) => void,
    ): object;
    receive(message: Uint8Array): void;
  }

  export interface Exports {
    HEAPU8: Uint8Array;
    _sixfold_reserve(size: number): number;
    _sixfold_call(): void;
  }

  export default function load(hooks: Hooks): Promise<Exports>;
}
