// Files, storage and sharing.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";

import { unzipSync, zipSync } from "fflate";
import type { Page } from "playwright-core";

import {
  DESKTOP,
  PAGE_URL,
  ROOT,
  Visitor,
  control,
  downloaded,
  launch,
  row,
  says,
  sees,
  write,
} from "./harness";

const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), "turbosnake-"));
after(() => browser.close());
after(() => rmSync(scratch, { recursive: true }));
const visit = (what: (visitor: Visitor) => Promise<void>) => Visitor.with(browser, DESKTOP, what);
const WRITE_URL = `${PAGE_URL}#write`;

const COUNTER = `#include <stdio.h>
int main(void) {
  int runs = 0;
  FILE *file = fopen("RUNS.TXT", "r");
  if (file) { fscanf(file, "%d", &runs); fclose(file); }
  file = fopen("RUNS.TXT", "w");
  fprintf(file, "%d", ++runs);
  fclose(file);
  printf("run %d", runs);
}`;

/** As from a file manager. */
async function drop(page: Page, path: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 400, y: 400, data });
  }
}

function scratchFile(name: string, content: Uint8Array | string): string {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

async function runs(page: Page, shown: string): Promise<void> {
  await control(page, "Run").click();
  await sees(page, shown);
  await says(page, "The program has ended.");
}

/** Waits until the storage holds a file with these words. */
async function stored(page: Page, words: string): Promise<void> {
  await page.evaluate(async (words) => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((got) => (request.onsuccess = () => got(request.result)));
    const database = await result(indexedDB.open("turbosnake"));
    for (;;) {
      const all = await result(database.transaction("files").objectStore("files").getAll());
      if (all.some(({ bytes }) => bytes && new TextDecoder().decode(bytes).includes(words))) return;
    }
  }, words);
}

const linkTo = (json: string) => `${PAGE_URL}#program=${deflateSync(json).toString("base64url")}`;

test("text and a program's own files outlast a reload, and a link's program has its own", () =>
  visit(async (visitor) => {
    const page = await visitor.open(WRITE_URL);
    await write(page, COUNTER);
    await runs(page, "run 1");
    await control(page, "Share").click();
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    const saved = await downloaded(page, () => control(page, "Save as page").click());
    await page.reload();
    await runs(page, "run 2");

    const linked = await visitor.open(link);
    await sees(linked, "run 2");
    await says(linked, "The program has ended.");
    await runs(linked, "run 3");
    await runs(linked, "run 4");
    await runs(page, "run 3");
    const url = pathToFileURL(scratchFile("saved.html", saved)).href;
    await visit(async (friend) => sees(await friend.open(url), "run 2"));
  }));

test("a zip with a project runs, and comes back with its encoding and line ends", () =>
  visit(async (visitor) => {
    const latin1 = (text: string) => new Uint8Array(Buffer.from(text, "latin1"));
    const main =
      '#include <stdio.h>\r\nint two(void);\r\nvoid main() { printf("\xC9\xCD\xCD\xBB %d", two()); }\r\n';
    const zip = zipSync({
      "GAME/MAIN.C": latin1(main),
      "GAME/TWO.C": latin1("int two(void) { return 2; }"),
      "GAME/OLD.C": latin1("int two(void) { return 1; }"),
      "GAME/GAME.PRJ": latin1("MAIN.C\r\nTWO.C\r\n"),
      "__MACOSX/GAME/._MAIN.C": latin1("\0"),
    });
    const page = await visitor.open();
    await drop(page, scratchFile("game.zip", zip));
    await runs(page, "╔══╗ 2");
    await page.locator(".cm-content").focus();
    await page.keyboard.insertText("/* ║ */\n");
    await control(page, "More").click();
    const files = unzipSync(await downloaded(page, () => row(page, "Download").click()));
    assert.deepEqual(Object.keys(files).sort(), ["GAME.PRJ", "MAIN.C", "OLD.C", "TWO.C"]);
    assert.deepEqual(files["MAIN.C"], latin1(`/* \xBA */\r\n${main}`));

    await write(page, "// 蛇\n");
    await control(page, "Files").click();
    const widened = await downloaded(page, () => control(page, "Download MAIN.C").click());
    assert.equal(widened.toString(), "\uFEFF// 蛇\r\n");
  }));

test("a folder, a recording and a damaged zip can be dropped", () =>
  visit(async (visitor) => {
    mkdirSync(join(scratch, "lab/include"), { recursive: true });
    scratchFile("lab/include/n.h", "#define N 7");
    scratchFile(
      "lab/main.c",
      '#include <stdio.h>\n#include "n.h"\nint main() { printf("n is %d", N); }',
    );
    const page = await visitor.open();
    await drop(page, join(scratch, "lab"));
    await runs(page, "n is 7");
    await drop(
      page,
      scratchFile("ring.keys", readFileSync(join(ROOT, "tests/samples/ring-v3.rec"))),
    );
    await says(page, /^ring - /);
    await drop(page, scratchFile("cut.zip", "PK\x03\x04"));
    await says(page, /^cut.zip cannot be opened/);
  }));

test("two tabs see each other's work, and lose none of it", () =>
  visit(async (visitor) => {
    const first = await visitor.open(WRITE_URL);
    await write(first, "// one");
    await stored(first, "// one");
    const second = await visitor.open(WRITE_URL);
    await write(second, "// two");
    await says(first, "// two");
    await first.keyboard.insertText("!");
    await says(second, "// two!");
    // Now the first tab writes before it has heard of a change.
    await second.evaluate(() => void (BroadcastChannel.prototype.postMessage = () => {}));
    await write(second, "// three");
    await stored(second, "// three");
    await write(first, "// four");
    await says(first, "Another tab changed the same file");
    await control(first, "HELLO.C.other-tab-1.txt").click();
    await says(first, "// three");
  }));

test("storage that is full or refused is said at once, and the program still runs", async () => {
  const failures = {
    "storage is full":
      "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
    "refuses to store":
      "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
  };
  for (const [words, failure] of Object.entries(failures)) {
    await visit(async (visitor) => {
      await visitor.context.addInitScript(failure);
      const page = await visitor.open(WRITE_URL);
      await write(page, COUNTER);
      await says(page, words);
      await runs(page, "run 1");
      await runs(page, "run 2");
    });
  }
});

test("a link of the first version opens, and its text stays text", () =>
  visit(async (visitor) => {
    const fragment = readFileSync(join(ROOT, "tests/samples/link-v1.txt"), "utf8").trim();
    const page = await visitor.open(PAGE_URL + fragment);
    await sees(page, "<img src=x>");
    await says(page, "<i>name</i>");
    assert.equal(await page.locator("img[src=x], i").count(), 0);
  }));

test("a damaged or oversized link gets a message, and the menu", () =>
  visit(async (visitor) => {
    const holding = (files: unknown) =>
      JSON.stringify({ version: 1, program: { name: "a", open: "a.c", arguments: "", files } });
    const links: [string, string][] = [
      [linkTo(holding([["a.c", COUNTER]])).slice(0, -9), "The link is damaged"],
      [linkTo(holding(7)), "The link is damaged"],
      [linkTo(holding([["../scores.txt", ""]])), "cannot be a file's name"],
      [linkTo(holding([["a.c", " ".repeat(110 << 20)]])), "more than this page can open"],
      [linkTo('{"version":2}'), "a newer turbosnake"],
    ];
    for (const [link, words] of links) {
      const page = await visitor.open(link);
      await says(page, words);
      await sees(page, "High scores");
      await page.close();
    }
  }));
