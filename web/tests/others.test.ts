// Firefox and WebKit play a game and run a program. They need no driver: a page around ours does
// the work, and reports to a server on this computer.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { PAGE_FILE } from "./harness";

/** It runs in the browser, so it can use nothing from outside itself. */
async function drive(): Promise<void> {
  const frame = document.querySelector("iframe") as HTMLIFrameElement;
  const find = (selector: string) => frame.contentDocument?.querySelector<HTMLElement>(selector);
  const until = async (selector: string, words: string) => {
    for (let tries = 0; !find(selector)?.textContent?.includes(words); tries++) {
      if (tries === 1200) throw new Error(`no "${words}" in: ${find("main")?.textContent}`);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  };
  const press = (view: string, keys: string[]) => {
    for (const key of keys) {
      for (const type of ["keydown", "keyup"]) {
        find(`${view} .screen`)?.dispatchEvent(new KeyboardEvent(type, { key, code: key }));
      }
    }
  };
  let outcome = "passed";
  try {
    await until("#play .screen-text", "High scores");
    press("#play", ["s", "Enter"]);
    await until("#play .status", "when you are ready");
    press("#play", [" "]);
    await until("#play .status", "Ended");
    find("#to-write")?.click();
    await until("#write .cm-content", "scanf");
    find("#write .run")?.click();
    await until("#write .screen-text", "What is your name?");
    press("#write", ["A", "d", "a", "Enter"]);
    await until("#write .screen-text", "Hello, Ada!");
    outcome = find("#troubles")?.textContent || outcome;
  } catch (error) {
    outcome = String(error);
  }
  await fetch(`/outcome?${encodeURIComponent(outcome)}`);
}

async function outcomeIn(command: (url: string, home: string) => string[]): Promise<string> {
  const around = `<iframe src="/page" width="1000" height="700"></iframe><script>(${drive})()</script>`;
  const server = createServer(({ url = "" }, response) => {
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.end(url === "/page" ? readFileSync(PAGE_FILE) : around);
    if (url.startsWith("/outcome?")) server.emit("outcome", decodeURIComponent(url.slice(9)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const home = mkdtempSync(join(tmpdir(), "turbosnake-"));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const [program = "", ...given] = command(url, home);
  const browser = spawn(program, given, {
    env: { ...process.env, HOME: home },
    stdio: "ignore",
    detached: true,
  });
  const exit = once(browser, "exit");
  try {
    const reported = once(server, "outcome", { signal: AbortSignal.timeout(150_000) });
    return String(await Promise.race([reported, exit.then(() => "the browser has ended")]));
  } finally {
    if (browser.pid && browser.exitCode === null) process.kill(-browser.pid);
    await exit;
    server.closeAllConnections();
    server.close();
    rmSync(home, { recursive: true, maxRetries: 10 });
  }
}

test("Firefox plays a game and runs a program", async () => {
  const outcome = await outcomeIn((url, home) => [
    "firefox-esr",
    "--headless",
    "--profile",
    home,
    url,
  ]);
  assert.equal(outcome, "passed");
});

test("WebKit plays a game and runs a program", async () => {
  const libraries = "/usr/lib/x86_64-linux-gnu";
  const folder = readdirSync(libraries).find((name) => /^webkit2gtk-4\.\d$/.test(name)) ?? "";
  const outcome = await outcomeIn((url) => [
    "xvfb-run",
    "-a",
    join(libraries, folder, "MiniBrowser"),
    url,
  ]);
  assert.equal(outcome, "passed");
});
