// Files that come from the person's computer, and go back to it.

import { unzipSync, zipSync } from "fflate";

import { fromLatin1 } from "./bytes";
import { causeOf, download, el } from "./dom";
import type { Bytes, Files } from "./protocol";

export const MOST_FILES = 2000;
export const MOST_BYTES = 32 << 20;
/** What systems and tools leave in a folder. */
const LITTER = /(^|\/)(__MACOSX|\.git|\.vs|\.DS_Store)(\/|$)/;

export interface Arrival {
  /** That of the folder or the zip, if it was one. */
  name: string | undefined;
  files: Files;
}

/** With `/` between its names. It throws if the path could lead out of its folder. */
export function tidyPath(path: string): string {
  const names = path.split(/[/\\]/).filter((name) => name !== "" && name !== ".");
  if (names.length === 0 || names.includes("..") || /\p{Cc}/u.test(path) || path.length > 400) {
    throw new Error(`"${path.slice(0, 80)}" cannot be a file's name.`);
  }
  return names.join("/");
}

/** Counts what comes in, and throws at the first file beyond the limits. */
class Allowance {
  private files = 0;
  private bytes = 0;

  take(size: number): true {
    this.files++;
    this.bytes += size;
    if (this.files <= MOST_FILES && this.bytes <= MOST_BYTES) return true;
    throw new Error(
      `a program may have at most ${MOST_FILES} files, of ${MOST_BYTES >> 20} MiB in all`,
    );
  }
}

/** A zip that does not say so may still have its names in UTF-8, or in a Chinese Windows's GBK. */
function nameInZip(name: string): string {
  if (/[^\0-\xFF]/.test(name)) return name;
  for (const encoding of ["utf-8", "gbk"]) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(fromLatin1(name));
    } catch {
      continue;
    }
  }
  return name;
}

function unzip(bytes: Bytes, allowance: Allowance): [string, Bytes | null][] {
  const entries = unzipSync(bytes, {
    filter: (entry) => !LITTER.test(entry.name) && allowance.take(entry.originalSize),
  });
  return Object.entries(entries).map(([name, content]) => [
    nameInZip(name),
    name.endsWith("/") ? null : (content as Bytes),
  ]);
}

/** Reads files by their paths. A zip that comes alone is unpacked. */
export async function receive(
  given: AsyncIterable<[string, File]> | [string, File][],
): Promise<Arrival> {
  let entries: [string, Bytes | null][] = [];
  let name: string | undefined;
  let current = "";
  try {
    const allowance = new Allowance();
    for await (const [path, file] of given) {
      current = path;
      if (LITTER.test(path)) continue;
      allowance.take(file.size);
      entries.push([path, new Uint8Array(await file.arrayBuffer())]);
    }
    const [first] = entries;
    if (entries.length === 1 && first?.[1] && /\.zip$/i.test(first[0])) {
      name = first[0].slice(0, -4);
      entries = unzip(first[1], new Allowance());
    }
    let files: Files = new Map(entries.map(([path, bytes]) => [tidyPath(path), bytes]));
    const top = onlyFolder(files);
    if (top !== undefined) {
      files.delete(top);
      files = new Map([...files].map(([path, bytes]) => [path.slice(top.length + 1), bytes]));
    }
    if (files.size === 0) throw new Error("it holds no files");
    return { name: top ?? name, files };
  } catch (error) {
    throw new Error(`${current || "The folder"} cannot be opened: ${causeOf(error)}`);
  }
}

function onlyFolder(files: Files): string | undefined {
  const [top, ...others] = new Set([...files.keys()].map((path) => path.split("/")[0]));
  return top !== undefined && others.length === 0 && !files.get(top) ? top : undefined;
}

async function* walk(entries: FileSystemEntry[]): AsyncGenerator<[string, File]> {
  for (const entry of entries) {
    const path = entry.fullPath.replace(/^\//, "");
    if (entry.isFile) {
      yield [
        path,
        await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle)),
      ];
    } else if (!LITTER.test(path)) {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      // It hands them over a batch at a time.
      const next = () =>
        new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
      for (let batch = await next(); batch.length > 0; batch = await next()) yield* walk(batch);
    }
  }
}

async function* walkHandles(
  handles: AsyncIterable<FileSystemHandle> | Promise<FileSystemHandle>[],
  above = "",
): AsyncGenerator<[string, File]> {
  for await (const handle of handles) {
    const path = above + handle.name;
    if (handle instanceof FileSystemFileHandle) {
      yield [path, await handle.getFile()];
    } else if (handle instanceof FileSystemDirectoryHandle && !LITTER.test(path)) {
      yield* walkHandles(handle.values(), `${path}/`);
    }
  }
}

const byPath = (files: Iterable<File>) =>
  [...files].map((file): [string, File] => [file.webkitRelativePath || file.name, file]);

export function receiveDrop(transfer: DataTransfer): Promise<Arrival> {
  const items: (DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle> })[] = [
    ...transfer.items,
  ].filter((item) => item.kind === "file");
  const entries = items.flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.every((entry) => entry.isFile)) return receive(byPath(transfer.files));
  // Only Chromium has handles, and it cannot read entries in a page that is a file.
  const handles = items.flatMap((item) => item.getAsFileSystemHandle?.() ?? []);
  return receive(handles.length > 0 ? walkHandles(handles) : walk(entries));
}

/** Shows the system's dialog. It never settles if the person cancels. */
export function pick(what: "files" | "folder"): Promise<Arrival> {
  const input = el("input", {
    type: "file",
    [what === "folder" ? "webkitdirectory" : "multiple"]: "",
  });
  input.click();
  return new Promise(
    (resolve) => (input.onchange = () => resolve(receive(byPath(input.files ?? [])))),
  );
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** One file as it is, and several as a zip. */
export function downloadAll(name: string, files: Files): void {
  const [only] = files;
  if (files.size === 1 && only?.[1]) return download(baseName(only[0]), only[1]);
  const entries = [...files].map(([path, bytes]): [string, Bytes] =>
    bytes ? [path, bytes] : [`${path}/`, new Uint8Array()],
  );
  download(`${name}.zip`, zipSync(Object.fromEntries(entries)) as Bytes);
}
