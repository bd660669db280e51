// At 390 px, by touch alone.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import type { Page } from "playwright-core";

import { PAGE_URL, PHONE, Visitor, control, launch, row, says, screenText, sees } from "./harness";

const browser = await launch();
after(() => browser.close());
const visit = (what: (visitor: Visitor) => Promise<void>) => Visitor.with(browser, PHONE, what);

async function tapWords(page: Page, words: string): Promise<void> {
  await sees(page, words);
  const lines = (await screenText(page)).split("\n");
  const line = lines.findIndex((it) => it.includes(words));
  const column = lines[line]?.indexOf(words) ?? 0;
  const box = await page.locator("#play canvas").boundingBox();
  assert.ok(box);
  await page.touchscreen.tap(
    box.x + ((column + 1) * box.width) / 80,
    box.y + ((line + 0.5) * box.height) / 25,
  );
}

async function swipe(page: Page, right: number, down: number): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const at = (part: number) => [{ x: 195 + part * right, y: 200 + part * down }];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(1) });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function assertFits(page: Page): Promise<void> {
  const outside = await page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>("button, input, canvas")]
      .filter((it) => it.offsetParent && !it.closest(".symbols, .file-tabs, .enlarged"))
      .filter(
        (it) => it.getBoundingClientRect().right > 390 || it.getBoundingClientRect().bottom > 700,
      )
      .map((it) => it.outerHTML),
  );
  assert.deepEqual(outside, []);
}

test("a game is chosen with a tap, and steered by the pad and by swipes", () =>
  visit(async (visitor) => {
    const page = await visitor.open();
    await tapWords(page, "Stamp");
    await sees(page, "Any key starts it");
    await assertFits(page);
    await control(page, "Enter").tap();
    await says(page, /when you are ready/);
    await page.touchscreen.tap(195, 200);
    await control(page, "Down").tap();
    await swipe(page, -80, 0);
    await says(page, /Ended, press any key/);
    await control(page, "Save or share the screen").tap();
    await row(page, "Share the recording").tap();
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await control(page, "Close").tap();
    await control(page, "Save or share the screen").tap();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      row(page, "Save the recording").tap(),
    ]);
    const recording = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
    // Stamp takes only letters, and the pad knows that.
    assert.match(recording, /^\d+ s\n\d+ a\n/m);
    await visit(async (friend) =>
      says(await friend.open(link), /Replay|recording has ended|Ended/),
    );
  }));

test("a program is typed, run, stepped back, and opened from its link in a fresh profile", () =>
  visit(async (visitor) => {
    const page = await visitor.open();
    await control(page, "Write").tap();
    await control(page, "More").tap();
    await row(page, "Files").tap();
    await row(page, "New file…").tap();
    await page.keyboard.insertText("TWICE.C");
    await control(page, "OK").tap();
    await page.locator(".cm-content").tap();
    const lines = [
      "#include <stdio.h>",
      "int main() {",
      "int n = 1",
      'scanf("%d", &n)',
      "n = n * 2",
      'printf("twice: %d", n)',
    ];
    for (const [at, line] of lines.entries()) {
      await page.keyboard.insertText(line);
      if (at >= 2) await control(page, ";").tap();
      await page.keyboard.insertText("\n");
    }
    await control(page, "}").tap();
    await assertFits(page);

    const answer = async (on: Page, text: string) => {
      await on.getByRole("textbox", { name: "Type to the program" }).tap();
      await on.keyboard.insertText(text);
      await control(on, "Enter the line").tap();
    };
    await control(page, "Run").tap();
    await answer(page, "21");
    await sees(page, "twice: 42");
    await says(page, "The program has ended.");

    await control(page, "Step").tap();
    await sees(page, /step 1 +paused/);
    await control(page, "Into").tap();
    await control(page, "Into").tap();
    await sees(page, "waiting for a key");
    await answer(page, "8");
    await sees(page, /step 3 +paused/);
    await control(page, "Into").tap();
    await sees(page, /n +=? *16/);
    await control(page, "Back").tap();
    await sees(page, /step 3 of 4[^]*n +=? *8/);
    assert.ok((await screenText(page)).split("\n").every((line) => line.length <= 48));
    await assertFits(page);
    await control(page, "Watch").tap();
    await sees(page, "Add watch");
    await answer(page, "n+1");
    await sees(page, "n+1: 9");

    await control(page, "More").tap();
    await row(page, "Share").tap();
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await visit(async (friend) => {
      const theirs = await friend.open(link);
      await answer(theirs, "100");
      await sees(theirs, "twice: 200");
    });
  }));

test("an IME's text reaches a program once it is composed, however long it is", () =>
  visit(async (visitor) => {
    const page = await visitor.open(`${PAGE_URL}#write`);
    await control(page, "Run").tap();
    await sees(page, "What is your name?");
    await page.getByRole("textbox", { name: "Type to the program" }).tap();
    const session = await page.context().newCDPSession(page);
    await session.send("Input.imeSetComposition", {
      text: "zo",
      selectionStart: 2,
      selectionEnd: 2,
    });
    await session.send("Input.insertText", { text: "Émile-abcdefghijklmnopqrstuvwxyz" });
    await control(page, "Enter the line").tap();
    await sees(page, "Hello, Émile-abcdefghijklmnopqrstuvwxyz!");
  }));

test("the comparison fits, and steps forwards and back", () =>
  visit(async (visitor) => {
    const page = await visitor.open();
    await tapWords(page, "Compare");
    await sees(page, "side by side");
    await control(page, "Enter").tap();
    await sees(page, "screens equal");
    const step = Number(/step (\d+)/.exec(await screenText(page))?.[1]);
    await control(page, "Call").tap();
    await sees(page, `step ${step + 1} `);
    await control(page, "Back").tap();
    await sees(page, `step ${step} `);
    await control(page, "Left").tap();
    await sees(page, "Left is");
    await control(page, "Pane").tap();
    await sees(page, "50 slots");
    assert.ok((await screenText(page)).split("\n").every((line) => line.length <= 48));
    await assertFits(page);
    await control(page, "Leave").tap();
    await sees(page, "High scores");
  }));
