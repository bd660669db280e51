// The browser's storage: a store of folders, and one of their files.

import type { Bytes } from "./protocol";

export interface FolderRecord {
  id: string;
  name: string;
  /** The file in the editor. */
  open: string;
  arguments: string;
  /** When it was last worked on. */
  used: number;
}

export interface FileRecord {
  folder: string;
  path: string;
  /** `null` is a folder. */
  bytes: Bytes | null;
  /** It is new at each write, so that a tab can tell that another one has written. */
  stamp: string;
}

export interface Stores {
  folders: IDBObjectStore;
  files: IDBObjectStore;
}

let opened: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  const request = indexedDB.open("turbosnake", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("folders", { keyPath: "id" });
    request.result.createObjectStore("files", { keyPath: ["folder", "path"] });
  };
  return resultOf(request);
}

export function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("the storage failed"));
  });
}

/** All of `work` is stored, or none of it. It may wait only for the stores. */
export async function transact<T>(
  mode: IDBTransactionMode,
  work: (stores: Stores) => Promise<T> | T,
): Promise<T> {
  const transaction = (await (opened ??= open())).transaction(["folders", "files"], mode);
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("the storage failed"));
  });
  const [folders, files] = [transaction.objectStore("folders"), transaction.objectStore("files")];
  const [result] = await Promise.all([(async () => work({ folders, files }))(), done]);
  return result;
}

/** The keys of a folder's files. An array sorts after every string. */
export const filesOf = (folder: string): IDBKeyRange => IDBKeyRange.bound([folder], [folder, []]);

export const randomId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");
