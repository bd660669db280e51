// The page of marks in Chromium. tests/cli/mark.rs writes it, and starts this beside it.

/* global document, window */

import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "./browser.mjs";

const browser = launch();
after(() => browser.close());

async function press(tab, selector) {
  await tab.get((it) => document.querySelector(it).scrollIntoView({ block: "center" }), selector);
  await tab.press(selector);
}

async function download(tab) {
  await press(tab, ".download");
  for (let tries = 0; !existsSync("marks.csv") && tries < 1200; tries++) await sleep(50);
  const text = readFileSync("marks.csv", "utf8");
  rmSync("marks.csv");
  return text;
}

for (const size of [[390, 720], [1366, 768]]) {
  test(`the teacher decides and saves the marks, at ${size.join("x")}`, async () => {
    await browser.saveDownloads();
    const tab = await browser.open("marks.html", { size });
    await tab.picture("marks");
    assert.equal(await download(tab), readFileSync("expected.csv", "utf8"));

    await press(tab, 'input[name="g0"][value="1"]');
    await press(tab, 'input[name="g1"][value="0"]');
    await tab.picture("marks-check");
    assert.equal(await tab.text("#totals"), "Programs: 3 passed, 2 failed, 0 to check.");
    const rows = (await download(tab)).split("\r\n");
    assert.equal(rows[1], `"'=Ann ""A""","a.c",12,12,"",0,""${",1".repeat(12)}`);
    assert.match(rows[5], /^"Eve","e.c",6,12,"case 2: .*no good.*",0,""(,1,0){6}$/);

    await press(tab, '.squares a[href="#p3c11"]');
    await tab.until(() => document.getElementById("p3c11").open);
    assert.deepEqual(await tab.inSight("#p3c11 summary"), [true]);
    await tab.picture("marks-case");
    assert.ok(await tab.get(() => document.documentElement.scrollWidth <= window.innerWidth));
    await tab.close();
    assert.deepEqual(browser.errors, []);
  });
}
