// Runs in the page, for tests and measurements. Bytes travel as Latin-1 text.

import { fromLatin1, toLatin1 } from "../src/bytes";
import { Instance } from "../src/instance";
import { PROGRAM_FOLDER, type Unseen } from "../src/protocol";

async function pixelsOf(png: string): Promise<ImageData> {
  const bitmap = await createImageBitmap(new Blob([fromLatin1(png)]));
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  if (!context) throw new Error("no canvas");
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, bitmap.width, bitmap.height);
}

const probe = {
  async lastScreen(files: Record<string, string>, run: Unseen): Promise<string> {
    let saved = "";
    const instance = await Instance.create({ download: (_, bytes) => (saved = toLatin1(bytes)) });
    const entries = Object.entries(files);
    instance.put(PROGRAM_FOLDER, new Map(entries.map(([path, text]) => [path, fromLatin1(text)])));
    instance.ask("lastScreen", run);
    return saved;
  },

  async areSamePicture(first: string, second: string): Promise<boolean> {
    const [a, b] = await Promise.all([pixelsOf(first), pixelsOf(second)]);
    const isSameSize = a.width === b.width && a.height === b.height;
    return isSameSize && a.data.every((level, at) => level === b.data[at]);
  },
};

export type Probe = typeof probe;

Object.assign(globalThis, { probe });
