// The dialogs in which programs and their files are opened, made, named and deleted.

import {
  type Choice,
  askFor,
  button,
  choice,
  confirmDeleting,
  download,
  el,
  isTouch,
  notify,
  sheet,
} from "./dom";
import { Folder } from "./folder";
import { PLAYER } from "./play";
import type { Files } from "./protocol";
import { type Arrival, baseName, pick, tidyPath } from "./transfer";
import { type Workspace, firstProgram, programOf } from "./workspace";

async function keptPrograms() {
  return (await Folder.list()).filter((record) => record.id !== PLAYER);
}

export async function latestProgram(): Promise<Folder> {
  const [latest] = await keptPrograms();
  return latest ? Folder.open(latest) : firstProgram();
}

export async function showPrograms(
  workspace: Workspace,
  receive: (arrival: Arrival) => unknown,
): Promise<void> {
  const starts: Choice[] = [
    ["New C program", "", () => workspace.openNew("C")],
    ["New C++ program", "", () => workspace.openNew("C++")],
    ["Open files…", "Sources, or a zip", () => pick("files").then(receive)],
    isTouch()
      ? ["Examples", "", () => showExamples(workspace)]
      : ["Open a folder…", "Or drop it on the page", () => pick("folder").then(receive)],
  ];
  const kept = (await keptPrograms()).map((record): Choice => {
    const when = new Date(record.used).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const detail = record.id === workspace.folder.record.id ? "Open now" : when;
    return [record.name, detail, async () => workspace.open(await Folder.open(record))];
  });
  const none = el("p", {}, "A program is kept here as soon as you type in it.");
  sheet(
    "Programs",
    el("div", { class: "pairs" }, ...starts.map(choice)),
    el("h3", {}, "In this browser"),
    ...(kept.length > 0 ? kept.map(choice) : [none]),
  );
}

export function showExamples(workspace: Workspace): void {
  const examples = workspace.instance.ask("examples", {});
  const open = (name: string, text: string) => () => workspace.open(programOf(name, text));
  sheet(
    "Examples",
    ...examples.map(({ name, about, text }) => choice([name, about, open(name, text)])),
  );
}

/** What has a `main`, or came in a folder, is a program of its own. The rest joins the open one. */
export async function takeIn(workspace: Workspace, { name, files }: Arrival): Promise<void> {
  const main = await workspace.checker.mainFile(files);
  if (main === null && name === undefined) return addFiles(workspace, files);
  const folder = Folder.create(
    name ?? baseName(main ?? "").replace(/\.[^.]*$/, ""),
    files,
    main ?? "",
  );
  folder.keep();
  workspace.open(folder);
}

function addFiles(workspace: Workspace, files: Files): void {
  const { folder } = workspace;
  const add = () => {
    for (const [path, bytes] of files) folder.set(path, bytes);
    workspace.changed([...files.keys()]);
    notify(`Added to ${folder.record.name}: ${[...files.keys()].slice(0, 5).join(", ")}`);
  };
  const replaced = [...files.keys()].filter((path) => folder.files.get(path));
  if (replaced.length === 0) return add();
  const detail = `${folder.record.name} has ${replaced.slice(0, 5).join(", ")} already`;
  sheet("Replace files?", choice(["Replace", detail, add]), choice(["Cancel", "", () => {}]));
}

/** The path for a new file. DOS would take two names that differ only in case for one. */
function freePath(files: Files, name: string, own?: string): string {
  const path = tidyPath(name);
  const wanted = path.toLowerCase();
  for (const [other, bytes] of files) {
    const taken = other.toLowerCase();
    const clashes =
      taken === wanted ||
      taken.startsWith(`${wanted}/`) ||
      (bytes && wanted.startsWith(`${taken}/`));
    if (other !== own && clashes) throw new Error(`There is a ${other} already.`);
  }
  return path;
}

export function showFiles(workspace: Workspace): void {
  const { folder } = workspace;
  const create = (name: string) => {
    const path = freePath(folder.files, name);
    folder.set(path, new Uint8Array());
    workspace.showFile(path);
    workspace.onReveal();
  };
  const rename = (name: string) => {
    if (name === "") throw new Error("It needs a name.");
    folder.note({ name });
    folder.keep();
    workspace.onUpdate();
  };
  const remove = async () => {
    workspace.onLeave();
    await folder.delete();
    workspace.open(await latestProgram());
  };
  const actions: Choice[] = [
    ["New file…", "A source, a header or data", () => askFor("Name of the new file", "", create)],
    [
      "Add files…",
      "From your computer",
      async () => addFiles(workspace, (await pick("files")).files),
    ],
    ["Rename the program…", "", () => askFor("Name of the program", folder.record.name, rename)],
    [
      "Delete the program…",
      "",
      () => confirmDeleting(`${folder.record.name} and its files`, remove),
    ],
  ];
  sheet(
    `Files of ${folder.record.name}`,
    el("ul", { class: "files" }, ...workspace.filePaths().map((path) => fileRow(workspace, path))),
    el("div", { class: "pairs" }, ...actions.map(choice)),
  );
}

function fileRow(workspace: Workspace, path: string): HTMLElement {
  const { folder } = workspace;
  const content = () => folder.files.get(path) ?? new Uint8Array();
  const rename = (name: string) => {
    const [to, bytes] = [freePath(folder.files, name, path), content()];
    folder.set(path, undefined);
    folder.set(to, bytes);
    if (folder.record.open === path) folder.note({ open: to });
    workspace.changed([path, to]);
  };
  const remove = () => {
    folder.set(path, undefined);
    workspace.changed([path]);
  };
  const open = () => {
    workspace.showFile(path);
    workspace.onReveal();
  };
  const tool = (label: string, action: () => void) =>
    button(label, action, { class: "quiet", "aria-label": `${label} ${path}` });
  return el(
    "li",
    {},
    choice([path, `${content().length.toLocaleString()} bytes`, open]),
    tool("Download", () => download(baseName(path), content())),
    tool("Rename", () => askFor(`New name of ${path}`, path, rename)),
    tool("Delete", () => confirmDeleting(path, remove)),
  );
}
