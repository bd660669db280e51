// The script that wasm-bindgen writes, wrapped by `assemble.mjs` so that it can make many instances.
declare module "bindings" {
  type Bytes = Uint8Array<ArrayBuffer>;

  /** Its arrays are views of the module's memory, and last only for the call. */
  export interface Imports {
    sleep(ms: number): void;
    draw(pixels: Uint32Array, area: Uint32Array): void;
    play(samples: Float32Array): void;
    download(name: string, bytes: Bytes): void;
    fileChanged(path: string, bytes: Bytes): void;
    folderMade(path: string): void;
    removed(path: string): void;
    panicked(message: string): void;
    hear(news: string): void;
  }

  export interface Exports {
    memory: WebAssembly.Memory;
    __wbindgen_malloc(size: number, alignment: number): number;
    asyncify_start_unwind(data: number): void;
    asyncify_stop_unwind(): void;
    asyncify_start_rewind(data: number): void;
    asyncify_stop_rewind(): void;
  }

  export interface Bindings {
    (source: { module_or_path: WebAssembly.Module }): Promise<Exports>;
    choose(job: string): void;
    start(): void;
    act(action: string): void;
    ask(question: string): string;
    put_file(path: string, bytes?: Bytes): void;
    decode(bytes: Bytes): string | undefined;
    encode(text: string, original: Bytes): Bytes;
  }

  export default function bind(page: Imports): Bindings;
}
