// The cases of `tests/reference`, and stored recordings, in the page's module.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import type { Unseen } from "../src/protocol";
import { PAGE_URL, ROOT, addProbe, launch } from "./harness";

const REFERENCE = join(ROOT, "tests/reference");
const SAMPLES = join(ROOT, "tests/samples");
/** The only pixel rows that oled's listing determines. */
const OLED_FIELD = [16, 56];
const PORT_OPTIONS: Record<string, string> = {
  ring: "#: level 3\n",
  linked: "#: language chinese\n",
};

const browser = await launch();
after(() => browser.close());
const page = await browser.newPage();
await page.goto(`${PAGE_URL}#write`);
await addProbe(page);

const bytesOf = (...path: string[]) => readFileSync(join(...path), "latin1");
const foldersIn = (folder: string) =>
  readdirSync(folder).filter((name) => statSync(join(folder, name)).isDirectory());

function lastScreen(files: Record<string, string>, run: Unseen): Promise<string> {
  return page.evaluate(([files, run]) => probe.lastScreen(files, run), [files, run] as const);
}

async function assertPicture(actual: string, expected: string): Promise<void> {
  assert.ok(
    await page.evaluate(([a, b]) => probe.areSamePicture(a, b), [actual, expected] as const),
  );
}

function keysOf(folder: string): string | undefined {
  const path = join(folder, "input.keys");
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}

async function checkProgram(folder: string): Promise<void> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (path) => statSync(join(folder, path)).isFile() && !/^(screen\.|input\.keys)/.test(path),
  );
  const files = Object.fromEntries(paths.map((path) => [path, bytesOf(folder, path)]));
  const run = { open: paths.find((path) => path.startsWith("main.")), keys: keysOf(folder) };
  if (existsSync(join(folder, "screen.png"))) {
    await assertPicture(
      await lastScreen(files, { ...run, name: "a.png" }),
      bytesOf(folder, "screen.png"),
    );
  } else {
    assert.equal(await lastScreen(files, { ...run, name: "a.bin" }), bytesOf(folder, "screen.bin"));
  }
}

/** Runs the port, and its C edition, up to each moment of `expected.txt`. */
async function checkGame(folder: string, game: string): Promise<void> {
  const [head = "", ...moments] = readFileSync(join(folder, "expected.txt"), "utf8").split(
    /^@ (?=\d+$)/m,
  );
  const seed = Number(head.replace("seed", ""));
  const keys = keysOf(folder);
  const edition = { "main.c": bytesOf(ROOT, `src/games/c/${game}.c`) };
  for (const moment of moments) {
    const [until, ...rows] = moment.split("\n").slice(0, -1);
    const header = `#: turbosnake-recording 1\n#: program ${game}\n#: rules 1\n#: seed ${seed}\n#: end ${until}\n`;
    const recording = header + (PORT_OPTIONS[game] ?? "") + (keys ?? "");
    for (const run of [{ recording }, { open: "main.c", keys, seed, until: Number(until) }]) {
      const text = Buffer.from(await lastScreen(edition, { ...run, name: "a.txt" }), "latin1");
      const shown = text.toString().split("\n").slice(0, -1);
      assert.deepEqual(game === "oled" ? shown.slice(...OLED_FIELD) : shown, rows);
    }
  }
}

// `vga` holds dumps for `turbosnake render`, which the page does not have.
for (const group of foldersIn(REFERENCE).filter((name) => name !== "vga")) {
  for (const name of foldersIn(join(REFERENCE, group))) {
    const folder = join(REFERENCE, group, name);
    test(`${group}::${name}`, () =>
      group === "games" ? checkGame(folder, name.replace(/-.*/, "")) : checkProgram(folder));
  }
}

// The native program replays the same two to the same pictures, in `tests/cli`.
for (const name of ["paint-v2", "paint-in-page"]) {
  test(`the recording ${name} replays to its picture`, async () => {
    const run = { open: "paint.c", recording: bytesOf(SAMPLES, `${name}.rec`), name: "a.png" };
    const shown = await lastScreen({ "paint.c": bytesOf(SAMPLES, "paint.c") }, run);
    await assertPicture(shown, bytesOf(SAMPLES, `${name}.png`));
  });
}
