import { areEqual } from "./bytes";
import {
  type FileRecord,
  type FolderRecord,
  type Stores,
  filesOf,
  randomId,
  resultOf,
  transact,
} from "./database";
import { complain } from "./dom";
import type { Bytes, Files } from "./protocol";

const otherTabs = new BroadcastChannel("turbosnake");
/** Those that this tab has made or opened. */
const folders = new Map<string, Folder>();

otherTabs.onmessage = (event) => void folders.get(event.data as string)?.refresh();
addEventListener("focus", () => folders.forEach((folder) => void folder.refresh()));
addEventListener("beforeunload", (event) => {
  if ([...folders.values()].some((folder) => folder.hasFailed)) event.preventDefault();
});

function complainOfStorage(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  complain(
    isFull
      ? "The browser's storage is full, so your changes are not saved. Download your program, or delete what you do not need."
      : "The browser refuses to store anything here, so programs, scores and settings last only until the page is closed. Download what you want to keep.",
    "lasting",
  );
}

/**
 * Files that outlast a reload: one program's, or the player's. They are held in memory, and each
 * change is stored at once.
 */
export class Folder {
  readonly files: Files = new Map();
  /** Hears which files another tab has changed. */
  onChange: (paths: string[]) => void = () => {};
  /** Hears that a new folder is about to be stored for the first time. */
  onKept: () => void = () => {};
  hasFailed = false;
  /** Each file's stamp in the storage, as this tab last saw it. */
  private readonly stamps = new Map<string, string>();
  private readonly unsaved = new Set<string>();
  private isSaveDue = false;
  /** Reads and writes take turns. */
  private queue = Promise.resolve();

  private constructor(
    readonly record: FolderRecord,
    private isKept: boolean,
  ) {
    folders.set(record.id, this);
  }

  /** It is stored only once it changes, so a look at an example or a link leaves nothing behind. */
  static create(name: string, files: Files, open: string): Folder {
    const folder = new Folder(
      { id: randomId(), name, open, arguments: "", used: Date.now() },
      false,
    );
    for (const [path, bytes] of files) {
      folder.files.set(path, bytes);
      folder.unsaved.add(path);
    }
    return folder;
  }

  static async open(record: FolderRecord): Promise<Folder> {
    const folder = folders.get(record.id) ?? new Folder(record, true);
    await folder.refresh();
    return folder;
  }

  /** Those that are kept, the latest first. */
  static async list(): Promise<FolderRecord[]> {
    const read = (stores: Stores) => resultOf<FolderRecord[]>(stores.folders.getAll());
    const stored = await transact("readonly", read).catch((error: unknown) => {
      complainOfStorage(error);
      return [];
    });
    const unstored = [...folders.values()].filter((it) => it.hasFailed).map((it) => it.record);
    const all = new Map([...stored, ...unstored].map((record) => [record.id, record]));
    return [...all.values()].sort((a, b) => b.used - a.used);
  }

  /** `null` makes a folder, and `undefined` removes what is there. */
  set(path: string, content: Bytes | null | undefined): void {
    if (content === undefined) this.files.delete(path);
    else this.files.set(path, content);
    this.unsaved.add(path);
    this.keep();
  }

  /** Changes the record, which by itself is no reason to keep a folder. */
  note(change: Partial<FolderRecord>): void {
    Object.assign(this.record, change);
    if (this.isKept) this.keep();
  }

  keep(): void {
    if (!this.isKept) this.onKept();
    this.isKept = true;
    this.record.used = Date.now();
    if (this.isSaveDue) return;
    this.isSaveDue = true;
    this.queue = this.queue.then(() => this.save());
  }

  async delete(): Promise<void> {
    const { id } = this.record;
    folders.delete(id);
    await this.queue;
    await transact("readwrite", (stores) => {
      stores.folders.delete(id);
      stores.files.delete(filesOf(id));
    }).catch(complainOfStorage);
    otherTabs.postMessage(id);
  }

  /** Takes in what other tabs have stored. */
  refresh(): Promise<void> {
    // A storage that cannot be read is complained of when there is something to save.
    if (this.isKept) this.queue = this.queue.then(() => this.load()).catch(() => {});
    return this.queue;
  }

  private async load(): Promise<void> {
    const read = (stores: Stores) =>
      resultOf<FileRecord[]>(stores.files.getAll(filesOf(this.record.id)));
    const stored = new Map((await transact("readonly", read)).map((file) => [file.path, file]));
    const changed = [...new Set([...stored.keys(), ...this.stamps.keys()])].filter(
      (path) => !this.unsaved.has(path) && stored.get(path)?.stamp !== this.stamps.get(path),
    );
    for (const path of changed) {
      const file = stored.get(path);
      this.setStamp(path, file?.stamp);
      if (file) this.files.set(path, file.bytes);
      else this.files.delete(path);
    }
    if (changed.length > 0) this.onChange(changed);
  }

  private setStamp(path: string, stamp: string | undefined): void {
    if (stamp) this.stamps.set(path, stamp);
    else this.stamps.delete(path);
  }

  private async save(): Promise<void> {
    this.isSaveDue = false;
    const changes = [...this.unsaved].map((path) => ({ path, bytes: this.files.get(path) }));
    this.unsaved.clear();
    const stamp = randomId();
    let copies: string[];
    try {
      copies = await transact("readwrite", async (stores) => {
        stores.folders.put(this.record);
        const stored = changes.map(({ path, bytes }) => this.store(stores, path, bytes, stamp));
        return (await Promise.all(stored)).flat();
      });
    } catch (error) {
      for (const { path } of changes) this.unsaved.add(path);
      // It is said again only after a save that has worked.
      if (!this.hasFailed) complainOfStorage(error);
      this.hasFailed = true;
      return;
    }
    this.hasFailed = false;
    for (const { path, bytes } of changes)
      this.setStamp(path, bytes === undefined ? undefined : stamp);
    if (changes.length > 0) otherTabs.postMessage(this.record.id);
    if (copies.length > 0) {
      complain(
        `Another tab changed the same file. Its version is kept as ${copies.join(", ")}.`,
        "lasting",
      );
      void this.refresh();
    }
  }

  /** If that would lose another tab's work, it makes a copy of that, and returns its name. */
  private async store(
    { files }: Stores,
    path: string,
    bytes: Bytes | null | undefined,
    stamp: string,
  ): Promise<string[]> {
    const folder = this.record.id;
    const theirs = await resultOf<FileRecord | undefined>(files.get([folder, path]));
    if (bytes === undefined) files.delete([folder, path]);
    else files.put({ folder, path, bytes, stamp } satisfies FileRecord);
    const isKnown = theirs?.stamp === this.stamps.get(path);
    if (!theirs?.bytes || isKnown || areEqual(theirs.bytes, bytes)) return [];
    for (let number = 1; ; number++) {
      const copy = `${path}.other-tab-${number}.txt`;
      if ((await resultOf(files.count([folder, copy]))) > 0) continue;
      files.put({ ...theirs, path: copy });
      return [copy];
    }
  }
}
