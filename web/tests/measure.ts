// Measures the page in Chromium, for the benchmark. Each line is a name and a number.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

import type { Page } from "playwright-core";

import { DESKTOP, PAGE_FILE, PAGE_URL, ROOT, addProbe, launch, sees } from "./harness";

const ROUNDS = 5;
const IDLE_SECONDS = 5;

const browser = await launch();

async function secondsToMenu(): Promise<number> {
  const page = await browser.newPage(DESKTOP);
  await page.addInitScript(() => {
    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (...given: unknown[]) {
      performance.mark("drawn");
      Reflect.apply(put, this, given);
    };
  });
  await page.goto(PAGE_URL);
  await sees(page, "High scores");
  const ms = await page.evaluate(() => performance.getEntriesByName("drawn")[0]?.startTime ?? NaN);
  await page.close();
  return ms / 1000;
}

function secondsToRun(page: Page, source: string): Promise<number> {
  return page.evaluate(async (source) => {
    const start = performance.now();
    await probe.lastScreen({ "main.c": source }, { open: "main.c", name: "a.txt" });
    return (performance.now() - start) / 1000;
  }, source);
}

async function best(trial: () => Promise<number>): Promise<number> {
  let least = Infinity;
  for (let round = 0; round < ROUNDS; round++) least = Math.min(least, await trial());
  return least;
}

/** Of all the browser's processes. */
async function shareOfCore(): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const used = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, process) => sum + process.cpuTime, 0);
  };
  const before = await used();
  await new Promise((resolve) => setTimeout(resolve, 1000 * IDLE_SECONDS));
  return ((await used()) - before) / IDLE_SECONDS;
}

console.log("bytes", statSync(PAGE_FILE).size);
console.log("menu", await best(secondsToMenu));

const page = await browser.newPage(DESKTOP);
await page.goto(`${PAGE_URL}#write`);
await page.locator(".run").click();
await sees(page, "What is your name?");
// The browser goes on optimising the module for a while, and sound rests after ten seconds.
await page.waitForTimeout(11_000);
console.log("waiting", await shareOfCore());

await addProbe(page);
const cases = join(ROOT, "tests/reference/speed");
for (const name of readdirSync(cases)) {
  const source = readFileSync(join(cases, name, "main.c"), "latin1");
  console.log(name, await best(() => secondsToRun(page, source)));
}
await browser.close();
