import { XzReadableStream } from "xz-decompress";

import type { Bytes } from "./protocol";

export const utf8 = (text: string): Bytes => new TextEncoder().encode(text);

/** A character for each byte. */
export function toLatin1(bytes: Bytes): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 0x2000) {
    text += String.fromCharCode(...bytes.subarray(at, at + 0x2000));
  }
  return text;
}

export function fromLatin1(text: string): Bytes {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function areEqual(a: Bytes | null | undefined, b: Bytes | null | undefined): boolean {
  if (!a || !b) return a === b;
  return a.length === b.length && a.every((byte, at) => byte === b[at]);
}

export function streamOf(bytes: Bytes): ReadableStream<Bytes> {
  return new ReadableStream({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
}

/** The content of an element that holds an xz file in base64. */
export function embedded(id: string): ReadableStream<Uint8Array> {
  const packed = fromLatin1(atob(document.getElementById(id)?.textContent ?? ""));
  return new XzReadableStream(streamOf(packed));
}
