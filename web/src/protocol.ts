// What the page and the Rust module say to each other. `src/web` has the other side.

export interface ProgramJob {
  kind: "run" | "debug";
  /** The file in the editor. */
  open: string;
  arguments: string;
  zone: string;
  breakpoints: [file: string, line: number][];
}

export type Job =
  | { kind: "menu" }
  | { kind: "daily"; date: string }
  | { kind: "replay"; recording: string; open?: string }
  | ProgramJob;

export interface KeyAction {
  kind: "key";
  key: string;
  code: string;
  isDown: boolean;
  repeat?: boolean;
  shift?: boolean;
  ctrl?: boolean;
  alt?: boolean;
}

export type Action =
  | KeyAction
  | { kind: "type"; text: string }
  | { kind: "point"; x: number; y: number }
  | { kind: "button"; button: number; isDown: boolean }
  | { kind: "room"; width: number; height: number; density: number }
  | { kind: "blur" | "interrupt" | "stop" | "screenshot" | "gif" | "look" };

export type Scene = "menu" | "game" | "comparison" | "program" | "debugger";

export interface Frame {
  size: [number, number];
  /** Its size on the page at zoom 1. */
  shape: [number, number];
  zoom: number | null;
}

export type Ending = "ended" | "stopped" | "crashed" | "refused";

export type News =
  | { kind: "title"; text: string }
  | { kind: "scene"; scene: Scene }
  | ({ kind: "frame" } & Frame)
  | { kind: "text"; text: string; columns: number | null }
  | { kind: "reading" }
  | { kind: "chosen"; item: "write" | "run" | "quit" }
  | { kind: "ended"; ending: Ending; messages: Message[] };

/** Lines and columns count from 1, and columns are code points. */
export interface Span {
  file: string;
  line: number;
  column: number;
  width: number;
}

export interface Message {
  isError: boolean;
  text: string;
  place: Span | null;
  notes: string[];
  fix: { label: string; place: Span; text: string } | null;
}

export interface Example {
  name: string;
  about: string;
  text: string;
}

export interface Topic {
  names: string[];
  group: string;
  header: string;
  prototypes: string;
  /** Code stands between backquotes. */
  text: string;
  isCplusplus: boolean;
}

/** A run with no display, whose last screen becomes the download `name`. */
export interface Unseen {
  name: string;
  open?: string;
  recording?: string;
  keys?: string;
  seed?: number;
  until?: number;
}

/** Each question's details, and its answer. */
export interface Questions {
  check: [{ open: string }, Message[]];
  mainFile: [object, string | null];
  examples: [object, Example[]];
  topics: [object, Topic[]];
  example: [{ name: string }, string | null];
  isOfProgram: [{ recording: string }, boolean];
  recording: [object, string | null];
  printed: [object, string | null];
  labRecord: [object, string | null];
  lastScreen: [Unseen, null];
}

export type Bytes = Uint8Array<ArrayBuffer>;

/** By path, with `/` between its names. `null` is a folder. */
export type Files = Map<string, Bytes | null>;

/** Where the module keeps the open program. The player's files lie in the root. */
export const PROGRAM_FOLDER = "/program/";

/** An error that belongs to no line. */
export function plainError(text: string): Message {
  return { isError: true, text, place: null, notes: [], fix: null };
}
