import bind, { type Bindings, type Exports } from "bindings";

import { embedded } from "./bytes";
import type { Action, Bytes, Files, Job, News, Questions } from "./protocol";

/** What an instance tells. The arrays of `draw` and `play` last only for the call. */
export interface Listener {
  hear?(news: News): void;
  draw?(pixels: Uint32Array, area: Uint32Array): void;
  play?(samples: Float32Array): void;
  download?(name: string, bytes: Bytes): void;
  /** `null` is a new folder, and `undefined` a removal. */
  changed?(path: string, content: Bytes | null | undefined): void;
}

/** Where Asyncify saves the locals of a job that sleeps. */
const SAVED_STACK_BYTES = 1 << 18;

let compiled: Promise<WebAssembly.Module> | undefined;

export function compile(): Promise<WebAssembly.Module> {
  const headers = { "Content-Type": "application/wasm" };
  compiled ??= WebAssembly.compileStreaming(new Response(embedded("module"), { headers }));
  return compiled;
}

/** One instance of the Rust module. Each job gets its own, so a failure spoils nothing else. */
export class Instance {
  private readonly bindings: Bindings;
  private exports!: Exports;
  private savedStack = 0;
  private isRewinding = false;
  /** How long the job wants to sleep, once it has unwound. */
  private sleepMs: number | undefined;
  private wake: (() => void) | undefined;
  private release: (() => void) | undefined;
  private isHeld = false;
  private isDropped = false;
  private panic: string | undefined;

  private constructor(listener: Listener) {
    this.bindings = bind({
      sleep: (ms) => this.sleep(ms),
      draw: (pixels, area) => listener.draw?.(pixels, area),
      play: (samples) => listener.play?.(samples),
      download: (name, bytes) => listener.download?.(name, bytes.slice()),
      fileChanged: (path, bytes) => listener.changed?.(path, bytes.slice()),
      folderMade: (path) => listener.changed?.(path, null),
      removed: (path) => listener.changed?.(path, undefined),
      panicked: (message) => (this.panic = message),
      hear: (news) => listener.hear?.(JSON.parse(news) as News),
    });
  }

  static async create(listener: Listener = {}): Promise<Instance> {
    const instance = new Instance(listener);
    instance.exports = await instance.bindings({ module_or_path: await compile() });
    return instance;
  }

  /** `folder` ends in a slash. */
  put(folder: string, files: Files): void {
    this.guarded(() => {
      for (const [path, bytes] of files) this.bindings.put_file(folder + path, bytes ?? undefined);
    });
  }

  ask<Kind extends keyof Questions>(kind: Kind, details: Questions[Kind][0]): Questions[Kind][1] {
    const answer = this.guarded(() => this.bindings.ask(JSON.stringify({ kind, ...details })));
    return JSON.parse(answer) as Questions[Kind][1];
  }

  decode(bytes: Bytes): string | undefined {
    return this.bindings.decode(bytes);
  }

  encode(text: string, original: Bytes): Bytes {
    return this.bindings.encode(text, original);
  }

  act(action: Action): void {
    this.bindings.act(JSON.stringify(action));
    this.wake?.();
  }

  /** Ends when the job does, or when the instance is dropped. */
  async run(job: Job): Promise<void> {
    this.bindings.choose(JSON.stringify(job));
    this.savedStack = this.exports.__wbindgen_malloc(SAVED_STACK_BYTES, 8) >>> 0;
    const bounds = [this.savedStack + 8, this.savedStack + SAVED_STACK_BYTES];
    new Uint32Array(this.exports.memory.buffer, this.savedStack, 2).set(bounds);
    for (let ms = this.proceed(); ms !== undefined; ms = this.proceed()) {
      await this.rest(ms);
      if (this.isDropped) return;
      this.isRewinding = true;
      this.exports.asyncify_start_rewind(this.savedStack);
    }
  }

  /** While it is held, the job stands still from its next sleep on. */
  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    if (!isHeld) this.release?.();
  }

  drop(): void {
    this.isDropped = true;
    this.hold(false);
    this.wake?.();
  }

  /** Runs the job up to its next sleep, and returns how long that is. */
  private proceed(): number | undefined {
    this.guarded(() => this.bindings.start());
    const ms = this.sleepMs;
    this.sleepMs = undefined;
    this.exports.asyncify_stop_unwind();
    return ms;
  }

  private sleep(ms: number): void {
    if (this.isRewinding) {
      this.isRewinding = false;
      this.exports.asyncify_stop_rewind();
    } else {
      this.sleepMs = ms;
      this.exports.asyncify_start_unwind(this.savedStack);
    }
  }

  private async rest(ms: number): Promise<void> {
    if (this.isHeld) await new Promise<void>((resolve) => (this.release = resolve));
    if (ms === 0) return nextTask();
    let timer;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      timer = setTimeout(resolve, Math.ceil(ms));
    });
    clearTimeout(timer);
  }

  /** Turns what the module throws into an error that a person can read. */
  private guarded<T>(call: () => T): T {
    try {
      return call();
    } catch (cause) {
      if (typeof cause === "string") throw new Error(cause);
      const text = this.panic ?? String(cause);
      if (/call stack|recursion/i.test(text)) {
        throw new Error("The program is nested too deeply for this browser.");
      }
      if (/capacity overflow|memory|unreachable/i.test(text)) {
        throw new Error("The browser has no memory left for this.");
      }
      throw new Error(`turbosnake has failed: ${text}`);
    }
  }
}

const channel = new MessageChannel();
const waiting: (() => void)[] = [];
channel.port1.onmessage = () => waiting.shift()?.();

/** Lets the browser draw and take input. A timer of 0 ms would take 4. */
function nextTask(): Promise<void> {
  channel.port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}
