// What a link or a saved page holds: JSON, compressed as zlib, in base64url.

import { fromLatin1, streamOf, toLatin1, utf8 } from "./bytes";
import type { Bytes, Files } from "./protocol";
import { MOST_BYTES, MOST_FILES, tidyPath } from "./transfer";

export interface SharedProgram {
  name: string;
  open: string;
  arguments: string;
  files: Files;
}

export interface Parcel {
  program?: SharedProgram;
  recording?: string;
}

const VERSION = 1;
/** A byte takes up to six characters in JSON, but few files are like that. */
const MOST_JSON_BYTES = 3 * MOST_BYTES;
const DAMAGED =
  "The link is damaged. It may have been cut short when it was sent: ask for it again.";
const TOO_LARGE = "The link holds more than this page can open.";

export async function pack({ program, recording }: Parcel): Promise<string> {
  const files = [...(program?.files ?? [])].map(([path, bytes]) => [
    path,
    bytes && toLatin1(bytes),
  ]);
  const json = JSON.stringify({
    version: VERSION,
    program: program && { ...program, files },
    recording,
  });
  const packed = streamOf(utf8(json)).pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return btoa(toLatin1(bytes)).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}

/** `undefined` if it is too large. It is fed in small pieces, each of which can grow a thousandfold. */
async function inflate(bytes: Bytes): Promise<string | undefined> {
  let at = 0;
  const pieces = new ReadableStream<Bytes>({
    pull: (controller) =>
      at < bytes.length ? controller.enqueue(bytes.slice(at, (at += 4096))) : controller.close(),
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: Bytes[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MOST_JSON_BYTES) return void reader.cancel();
    parts.push(part.value);
  }
  return new Blob(parts).text();
}

export async function unpack(text: string): Promise<Parcel> {
  let found: Record<string, unknown> | undefined;
  try {
    const json = await inflate(fromLatin1(atob(text.replace(/-/g, "+").replace(/_/g, "/"))));
    found = json === undefined ? undefined : fieldsOf(JSON.parse(json));
  } catch {
    throw new Error(DAMAGED);
  }
  if (!found) throw new Error(TOO_LARGE);
  const { version, program, recording } = found;
  if (typeof version === "number" && version > VERSION) {
    throw new Error("The link was made by a newer turbosnake than this page.");
  }
  if (version !== VERSION || (!program && !recording)) throw new Error(DAMAGED);
  return {
    program: program ? programOf(fieldsOf(program)) : undefined,
    recording: recording ? textOf(recording) : undefined,
  };
}

function programOf(found: Record<string, unknown>): SharedProgram {
  if (!Array.isArray(found.files)) throw new Error(DAMAGED);
  if (found.files.length > MOST_FILES) throw new Error(TOO_LARGE);
  const files: Files = new Map();
  for (const entry of found.files) {
    const { 0: path, 1: content } = fieldsOf(entry);
    files.set(tidyPath(textOf(path)), content === null ? null : fromLatin1(textOf(content)));
  }
  const name = textOf(found.name).slice(0, 80);
  return { name, open: textOf(found.open), arguments: textOf(found.arguments), files };
}

function fieldsOf(value: unknown): Record<string, unknown> {
  if (typeof value !== "object" || value === null) throw new Error(DAMAGED);
  return value as Record<string, unknown>;
}

function textOf(value: unknown): string {
  if (typeof value !== "string") throw new Error(DAMAGED);
  return value;
}
