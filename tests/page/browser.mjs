// Chromium, driven through its DevTools pipe, so that taps and keys are real ones.

/* global document, window */

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

const FLAGS = `--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
  --disable-component-update --disable-sync --hide-scrollbars --user-data-dir=profile --remote-debugging-pipe`;
const KEY_CODES = { " ": 32, Home: 36, ArrowLeft: 37, ArrowRight: 39 };
const TRIES = 1200;

export function launch() {
  // Its sandbox refuses to run as root.
  const flags = FLAGS.split(/\s+/).concat(process.getuid?.() === 0 ? ["--no-sandbox"] : []);
  const child = spawn("chromium", flags, { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  const [waiting, errors] = [new Map(), []];
  let [id, unread] = [0, ""];
  child.stdio[4].setEncoding("utf8").on("data", (text) => {
    const messages = (unread + text).split("\0");
    unread = messages.pop();
    for (const message of messages.map((json) => JSON.parse(json))) {
      if (message.method === "Runtime.exceptionThrown") errors.push(message.params.exceptionDetails);
      waiting.get(message.id)?.(message);
    }
  });
  const send = async (method, params, sessionId) => {
    child.stdio[3].write(`${JSON.stringify({ id: ++id, method, params, sessionId })}\0`);
    const { result, error } = await new Promise((answer) => waiting.set(id, answer));
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  };
  return {
    errors,
    open: (address, options) => open(send, address, options),
    /** Into the working directory. */
    saveDownloads: () => send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: resolve(".") }),
    close: () => send("Browser.close"),
  };
}

/** Opens a file of the working directory. A window under 500 pixels wide is a phone's. */
async function open(sendTo, address, { size: [width, height], scripts = true, before = () => {} }) {
  const { targetId } = await sendTo("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await sendTo("Target.attachToTarget", { targetId, flatten: true });
  const send = (method, params) => sendTo(method, params, sessionId);
  const mobile = width < 500;
  const tab = {
    /** What a function returns in the page. */
    async get(code, ...values) {
      const expression = `(${code})(...${JSON.stringify(values)})`;
      const { result, exceptionDetails } = await send("Runtime.evaluate", { expression, returnByValue: true });
      if (exceptionDetails) throw new Error(`${expression}: ${result.description}`);
      return result.value;
    },
    async until(code, ...values) {
      for (let tries = 0; !(await tab.get(code, ...values)); tries++) {
        if (tries === TRIES) throw new Error(`never true: ${code} of ${values}`);
        await sleep(50);
      }
    },
    text: (selector) => tab.get((it) => document.querySelector(it).innerText.trim(), selector),
    /** The boxes of all that match and are displayed. */
    boxes: (selector) =>
      tab.get((it) => Array.from(document.querySelectorAll(it), (part) => part.getBoundingClientRect().toJSON()).filter((box) => box.height), selector),
    /** For each that matches, whether its top and its bottom can be seen. */
    inSight: (selector) =>
      tab.get((it) => Array.from(document.querySelectorAll(it), (part) => {
        const { left, top, bottom, width } = part.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) => part.contains(document.elementFromPoint(left + width / 2, y)));
      }), selector),
    /** With a finger on a phone, and else with the mouse. */
    async press(selector, times = 1) {
      for (let done = 0; done < times; done++) {
        const [box] = await tab.boxes(selector);
        const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
        const clicks = await tab.get(() => window.clicks);
        if (mobile) {
          await send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
          await send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
        } else {
          for (const type of ["mousePressed", "mouseReleased"]) {
            await send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1 });
          }
        }
        await tab.until((before) => window.clicks > before, clicks);
      }
    },
    /** Drags a finger up inside an element. */
    async swipe(selector, distance) {
      const [{ x, y, width, height }] = await tab.boxes(selector);
      const start = { x: x + width / 2, y: y + height / 2 };
      await send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
      for (let moved = 20; moved <= distance; moved += 20) {
        await send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ ...start, y: start.y - moved }] });
      }
      await send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    },
    async key(key) {
      for (const type of ["keyDown", "keyUp"]) {
        await send("Input.dispatchKeyEvent", { type, key, text: key === " " ? key : undefined, windowsVirtualKeyCode: KEY_CODES[key] });
      }
    },
    /** A list and a slider belong to the system, so these two are set, not touched. */
    set: (selector, value) =>
      tab.get((it, value) => {
        const control = Object.assign(document.querySelector(it), { value });
        ["input", "change"].forEach((name) => control.dispatchEvent(new window.Event(name)));
      }, selector, value),
    async load(how = "Page.reload", params = {}) {
      await tab.get(() => (window.isOld = true));
      await send(how, params);
      await tab.until(() => !window.isOld && document.readyState === "complete");
      await tab.get(() => {
        window.clicks = 0;
        document.addEventListener("click", () => window.clicks++);
      });
    },
    /** Saves a picture, if PAGE_PICTURES names a folder. */
    async picture(name) {
      if (!process.env.PAGE_PICTURES) return;
      const { data } = await send("Page.captureScreenshot");
      writeFileSync(resolve(process.env.PAGE_PICTURES, `${name}-${width}.png`), data, "base64");
    },
    close: () => sendTo("Target.closeTarget", { targetId }),
  };
  await send("Runtime.enable");
  await send("Page.enable");
  await send("Emulation.setDeviceMetricsOverride", { width, height, mobile, deviceScaleFactor: mobile ? 2 : 1 });
  await send("Emulation.setTouchEmulationEnabled", { enabled: mobile });
  await send("Emulation.setScriptExecutionDisabled", { value: !scripts });
  await send("Page.addScriptToEvaluateOnNewDocument", { source: `(${before})()` });
  const [file, hash] = address.split("#");
  await tab.load("Page.navigate", { url: pathToFileURL(file).href + (hash ? `#${hash}` : "") });
  return tab;
}
