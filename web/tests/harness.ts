// Chromium, with the built page. The tests run from the folder `web`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { buildSync } from "esbuild";
import { type Browser, type BrowserContext, type Page, chromium } from "playwright-core";

import type { Probe } from "./probe";

export const ROOT = resolve("..");
const BUILT = join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "web");
export const PAGE_FILE = join(BUILT, "turbosnake.html");
export const PAGE_URL = pathToFileURL(PAGE_FILE).href;

export const DESKTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = {
  viewport: { width: 390, height: 700 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

export function launch(): Promise<Browser> {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
}

/** A profile of its own. Closing it fails if a page has thrown, or has asked the network. */
export class Visitor {
  private readonly faults: string[] = [];

  private constructor(readonly context: BrowserContext) {
    context.setDefaultTimeout(30_000);
    context.on("weberror", (error) => this.faults.push(String(error.error())));
    context.on("request", (request) => {
      if (!/^(file|data|blob):/.test(request.url())) this.faults.push(request.url());
    });
    context.on("console", (message) => {
      if (message.type() === "error") this.faults.push(message.text());
    });
  }

  static async with(
    browser: Browser,
    device: object,
    visit: (visitor: Visitor) => Promise<void>,
  ): Promise<void> {
    const visitor = new Visitor(await browser.newContext(device));
    try {
      await visit(visitor);
      assert.deepEqual(visitor.faults, []);
    } finally {
      await visitor.context.close();
    }
  }

  async open(url = PAGE_URL): Promise<Page> {
    const page = await this.context.newPage();
    await page.goto(url);
    await page.locator("#loading").waitFor({ state: "detached" });
    return page;
  }
}

export const control = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

/** A row of a dialog, by the words that it starts with. */
export const row = (page: Page, label: string) =>
  page
    .locator("dialog .choice")
    .filter({ has: page.locator("b").getByText(label, { exact: true }) });

const SCREEN_TEXT = "main > :not([hidden]) .screen-text";

export async function screenText(page: Page): Promise<string> {
  return (await page.locator(SCREEN_TEXT).textContent()) ?? "";
}

export async function sees(page: Page, wanted: string | RegExp): Promise<void> {
  await page
    .locator(SCREEN_TEXT, { hasText: wanted })
    .waitFor({ state: "attached" })
    .catch(async () => assert.fail(`no ${wanted} on the screen:\n${await screenText(page)}`));
}

export async function says(page: Page, wanted: string | RegExp): Promise<void> {
  await page.getByText(wanted).filter({ visible: true }).first().waitFor();
}

/** Replaces the editor's text. */
export async function write(page: Page, text: string): Promise<void> {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

export async function downloaded(page: Page, cause: () => Promise<unknown>): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), cause()]);
  return readFileSync(await download.path());
}

declare global {
  const probe: Probe;
}

/** Gives the page a global `probe`, which reaches the module without the page's controls. */
export async function addProbe(page: Page): Promise<void> {
  const { outputFiles } = buildSync({
    entryPoints: ["tests/probe.ts"],
    alias: { bindings: join(BUILT, "bindings.js") },
    bundle: true,
    write: false,
  });
  await page.evaluate(outputFiles[0]?.text ?? "");
}
