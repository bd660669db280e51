// Playing and running, with a keyboard and a mouse.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import type { Page } from "playwright-core";

import {
  DESKTOP,
  PAGE_URL,
  ROOT,
  Visitor,
  addProbe,
  control,
  downloaded,
  launch,
  row,
  says,
  screenText,
  sees,
  write,
} from "./harness";

const browser = await launch();
after(() => browser.close());
const visit = (what: (visitor: Visitor) => Promise<void>) => Visitor.with(browser, DESKTOP, what);

async function run(visitor: Visitor, source: string): Promise<Page> {
  const page = await visitor.open(`${PAGE_URL}#write`);
  await write(page, source);
  await page.keyboard.press("F9");
  return page;
}

async function save(page: Page, what: string): Promise<string> {
  await control(page, "Save or share the screen").click();
  return (await downloaded(page, () => row(page, what).click())).toString("latin1");
}

test("the menu takes keys at once, and keeps its settings", () =>
  visit(async (visitor) => {
    const page = await visitor.open();
    await sees(page, "Eat, grow");
    await page.keyboard.press("ArrowRight");
    await sees(page, "26 mazes");
    await page.waitForTimeout(500);
    await page.reload();
    await sees(page, "26 mazes");
    await page.keyboard.press("Shift+F12");
    await page.keyboard.press("ArrowDown");
    await sees(page, "It waits for Enter");
    const gif = await downloaded(page, () => page.keyboard.press("Shift+F12"));
    assert.equal(gif.toString("latin1", 0, 6), "GIF89a");
  }));

test("the daily game opens from its link, and stands still while the tab is hidden", () =>
  visit(async (visitor) => {
    const page = await visitor.open(`${PAGE_URL}#daily=2027-01-02`);
    await sees(page, /2027-01-02|2 Jan/);
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await says(page, "Paused while you were away");
  }));

test("mistakes are shown as one types, and can be fixed", () =>
  visit(async (visitor) => {
    const page = await visitor.open(`${PAGE_URL}#write`);
    await write(
      page,
      '#include <stdio.h>\nint main(void) {\n  puts("<b>蛇</b>")\n  return 0;\n}\n',
    );
    await says(page, /Error HELLO.C:3/);
    await control(page, /^Fix/).click();
    await page.locator(".messages li").waitFor({ state: "detached" });
    await page.keyboard.press("F9");
    await sees(page, "<b>蛇</b>");
    await control(page, "More").click();
    const record = await downloaded(page, () => row(page, "Lab record").click());
    assert.match(record.toString(), /&#60;b&#62;蛇|&lt;b&gt;蛇/);
  }));

test("the help knows the call at the cursor, and its example runs", () =>
  visit(async (visitor) => {
    const page = await visitor.open(`${PAGE_URL}#write`);
    await write(page, "gotoxy(1, abs(2)");
    await page.keyboard.press("End");
    await page.keyboard.insertText(" ");
    await page.keyboard.press("F1");
    await says(page, "void gotoxy(");
    await control(page, "Try the example").click();
    await control(page, "Run").click();
    await says(page, "The program has ended.");
  }));

test("an endless loop can be stopped, and a crash names its line", () =>
  visit(async (visitor) => {
    const page = await run(visitor, '#include <stdio.h>\nint main() { puts("spin"); for (;;); }');
    await sees(page, "spin");
    await control(page, "Stop").click();
    await says(page, "The program was stopped.");
    await write(page, "int main() {\n  int n = 0;\n  return 1 / n;\n}");
    await page.keyboard.press("F9");
    await says(page, /^Line 3: /);
  }));

test("a program can wait inside the machine, by polling the BIOS's tick count", () =>
  visit(async (visitor) => {
    const source = `#include <stdio.h>
      #include <dos.h>
      void main() {
        long far *ticks = (long far *) MK_FP(0x40, 0x6C);
        long end = *ticks + 5;
        while (*ticks < end);
        puts("ticked");
      }`;
    await sees(await run(visitor, source), "ticked");
  }));

test("a key types what the keyboard's layout says", () =>
  visit(async (visitor) => {
    const page = await run(
      visitor,
      '#include <conio.h>\nint main() { cputs("?"); putch(getch()); }',
    );
    await sees(page, "?");
    const german = { key: "/", code: "Digit7", shiftKey: true };
    await page.locator("#write .screen").dispatchEvent("keydown", german);
    await sees(page, "?/");
  }));

test("a modern C++ program runs", () =>
  visit(async (visitor) => {
    const source = `#include <bits/stdc++.h>
      int main() {
        std::map<std::string, std::vector<int>> marks{{"Ada", {3, 1, 2}}};
        for (auto &[name, list] : marks) {
          std::sort(list.begin(), list.end(), [](int a, int b) { return a > b; });
          std::this_thread::sleep_for(std::chrono::milliseconds(20));
          try { list.at(3); } catch (std::out_of_range &) { std::cout << name << list[1]; }
        }
      }`;
    await sees(await run(visitor, source), "Ada2");
  }));

test("the text view has the rows that have left the screen", () =>
  visit(async (visitor) => {
    const source =
      '#include <stdio.h>\nint main() { for (int n = 1; n <= 60; n++) printf("[%d]\\n", n); }';
    const page = await run(visitor, source);
    await sees(page, "[60]");
    assert.ok(!(await screenText(page)).includes("[1]"));
    await control(page, "Show the screen as text").click();
    await sees(page, "[1]");
  }));

test("nesting that is too deep gets a message", () =>
  visit(async (visitor) => {
    const page = await run(
      visitor,
      `int main() { return ${"(".repeat(5000)}0${")".repeat(5000)}; }`,
    );
    await says(page, /nested .* deep/);
  }));

test("sound reaches the browser at its pitch", () =>
  visit(async (visitor) => {
    await visitor.context.addInitScript(() => {
      const heard: number[] = [];
      Object.assign(globalThis, { heard });
      AudioBufferSourceNode.prototype.start = function () {
        heard.push(...(this.buffer?.getChannelData(0) ?? []));
      };
    });
    const page = await run(
      visitor,
      "#include <dos.h>\nvoid main() { sound(441); delay(200); nosound(); }",
    );
    await says(page, "The program has ended.");
    const samples = await page.evaluate<number[]>("heard");
    const rises = samples.flatMap((level, at) =>
      level > 0 && (samples[at - 1] ?? 0) < 0 ? [at] : [],
    );
    assert.equal((rises[10] ?? 0) - (rises[5] ?? 0), 500);
  }));

test("the mouse paints, and the recording replays to the same pixels", () =>
  visit(async (visitor) => {
    const source = readFileSync(join(ROOT, "tests/samples/paint.c"), "utf8");
    const page = await run(visitor, source);
    await says(page, "Ctrl+C quits");
    const blank = await save(page, "Save a picture");
    await page.mouse.move(900, 200);
    await page.mouse.down();
    await page.mouse.move(1100, 400, { steps: 8 });
    await page.mouse.up();
    await page.waitForTimeout(300);
    const painted = await save(page, "Save a picture");
    const recording = await save(page, "Save the recording");
    assert.notEqual(painted, blank);
    await addProbe(page);
    const isSame = await page.evaluate(
      async ([source, recording, painted]) => {
        const replayed = await probe.lastScreen(
          { "a.c": source },
          { open: "a.c", recording, name: "a.png" },
        );
        return probe.areSamePicture(replayed, painted);
      },
      [source, recording, painted] as const,
    );
    assert.ok(isSame);
  }));

test("the debugger starts at a breakpoint, and goes back", () =>
  visit(async (visitor) => {
    const page = await visitor.open(`${PAGE_URL}#write`);
    await write(page, "int main() {\n  int n = 1;\n  n += 10;\n  n += 100;\n  return n;\n}");
    await page.locator(".cm-lineNumbers").getByText("5", { exact: true }).click();
    await page.keyboard.press("F7");
    await sees(page, "111");
    await page.keyboard.press("F6");
    await sees(page, "step 3 of 4");
    assert.doesNotMatch(await screenText(page), /111/);
    await page.keyboard.press("Escape");
    await page.locator(".cm-focused").waitFor();
  }));

test("every control has a name and is reached by keyboard, and the screen's text can be selected", () =>
  visit(async (visitor) => {
    const page = await run(
      visitor,
      '#include <conio.h>\nint main() { cputs("read me"); getch(); }',
    );
    await page.locator("#write [aria-live]", { hasText: "read me" }).waitFor({ state: "attached" });
    const controls = page.locator("button:visible, input:visible, .screen:visible, .cm-content");
    const count = await controls.count();
    await controls.evaluateAll((all) =>
      all.forEach((it) => it.addEventListener("focus", () => (it.dataset.reached = ""))),
    );
    for (let press = 0; press < 2 * count; press++) {
      if (await page.locator(".cm-content:focus").count()) await page.keyboard.press("Escape");
      await page.keyboard.press("Shift+Tab");
    }
    const missed = await controls.evaluateAll((all) =>
      all
        .filter(
          (it) => !("reached" in it.dataset) || !/\w/.test(it.ariaLabel ?? it.textContent ?? ""),
        )
        .map((it) => it.outerHTML),
    );
    assert.deepEqual(missed, []);
    await control(page, "Show the screen as text").click();
    await page.locator("#write .screen-text").dblclick({ position: { x: 20, y: 20 } });
    assert.equal(await page.evaluate(() => String(getSelection()).trim()), "read");
  }));
