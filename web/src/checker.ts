import { causeOf } from "./dom";
import { Instance } from "./instance";
import { type Files, type Message, PROGRAM_FOLDER, plainError } from "./protocol";

/** Asks the compiler about a program. It keeps one instance for as long as files are only changed. */
export class Checker {
  private instance: Instance | undefined;
  private known: Files = new Map();

  async check(files: Files, open: string): Promise<Message[]> {
    try {
      return (await this.holding(files)).ask("check", { open });
    } catch (error) {
      this.instance = undefined;
      return [plainError(causeOf(error))];
    }
  }

  /** The source that has `main`. */
  async mainFile(files: Files): Promise<string | null> {
    return (await this.holding(files)).ask("mainFile", {});
  }

  private async holding(files: Files): Promise<Instance> {
    if (!this.instance || [...this.known.keys()].some((path) => !files.has(path))) {
      this.instance = await Instance.create();
      this.known = new Map();
    }
    const changed = new Map([...files].filter(([path, bytes]) => this.known.get(path) !== bytes));
    this.known = new Map(files);
    this.instance.put(PROGRAM_FOLDER, changed);
    return this.instance;
  }
}
