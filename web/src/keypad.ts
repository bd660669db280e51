import { button, el } from "./dom";
import { type Send, tap } from "./input";
import type { Scene } from "./protocol";

type Key = [label: string, key: string, name?: string];

const REPEAT_DELAY_MS = 450;
const REPEAT_MS = 90;

const ARROWS: Key[] = [
  ["▲", "ArrowUp", "Up"],
  ["◀", "ArrowLeft", "Left"],
  ["▶", "ArrowRight", "Right"],
  ["▼", "ArrowDown", "Down"],
];
const LETTERS: Key[] = [..."wads"].map((letter) => [letter, letter]);
const COMMON: Key[] = [
  ["Esc", "Escape"],
  ["Tab", "Tab"],
  ["Space", " "],
  ["Enter", "Enter"],
];
const FUNCTION_KEYS: Key[] = Array.from({ length: 10 }, (_, at) => [`F${at + 1}`, `F${at + 1}`]);

const STEPS: Partial<Record<Scene, Key[]>> = {
  debugger: [
    ["Back over", "F5"],
    ["Back", "F6"],
    ["Into", "F7"],
    ["Over", "F8"],
    ["Go on", "F9"],
    ["Pane", "Tab"],
    ["▲", "ArrowUp", "Up"],
    ["▼", "ArrowDown", "Down"],
    ["Break", "F2", "Breakpoint"],
    ["Watch", "F10"],
    ["Screen", "F3", "Whole screen"],
    ["Enter", "Enter"],
  ],
  comparison: [
    ["Move back", "F5"],
    ["Back", "F6"],
    ["Call", "F7"],
    ["Move", "F8"],
    ["Run", "F9"],
    ["Pane", "F10"],
    ["PgUp", "PageUp", "Scroll up"],
    ["PgDn", "PageDown", "Scroll down"],
    ["Function", "Tab"],
    ["Side", "F3", "Other side"],
    ["Follow", "F4"],
    ["Leave", "Escape"],
    ["Start", "Home"],
    ["◀", "ArrowLeft", "Left"],
    ["▲", "ArrowUp", "Up"],
    ["▼", "ArrowDown", "Down"],
    ["▶", "ArrowRight", "Right"],
    ["End", "End"],
  ],
};

/** The keys on the page, which suit what is on the screen. */
export class Keypad {
  readonly element = el("div", { class: "keypad", role: "group", "aria-label": "Key pad" });
  private layout: Scene | "plain" | undefined;

  constructor(
    private readonly send: Send,
    private readonly openKeyboard: () => void,
  ) {}

  show(scene: Scene): void {
    const steps = STEPS[scene];
    const layout = steps ? scene : "plain";
    if (layout === this.layout) return;
    this.layout = layout;
    this.element.classList.toggle("steps", steps !== undefined);
    this.element.replaceChildren(...(steps?.map((key) => this.stepKey(key)) ?? this.plain()));
  }

  private plain(): HTMLElement[] {
    const keys = (list: Key[]) => list.map((key) => this.key(key));
    const cross = el("div", { class: "cross" }, ...keys(ARROWS));
    const functions = el("div", { class: "functions", hidden: "" }, ...keys(FUNCTION_KEYS));
    const switches = [
      toggle("wasd", "Steer with letters", (isOn) => {
        cross.replaceChildren(...keys(isOn ? LETTERS : ARROWS));
      }),
      toggle("Fn", "Function keys", (isOn) => (functions.hidden = !isOn)),
      button("abc", this.openKeyboard, { "aria-label": "Keyboard", class: "quiet" }),
    ];
    const small = el("div", { class: "switches" }, ...switches);
    return [functions, cross, el("div", { class: "cluster" }, small, ...keys(COMMON))];
  }

  private stepKey(key: Key): HTMLButtonElement {
    const element = this.key([key[0], key[1], key[2] ?? key[0]]);
    if (/^(F\d+|Tab)$/.test(key[1])) element.append(el("small", {}, key[1]));
    return element;
  }

  private key([label, key, name]: Key): HTMLButtonElement {
    const element = el("button", { type: "button", "data-key": key }, label);
    if (name) element.setAttribute("aria-label", name);
    const report = (isDown: boolean, repeat = false) =>
      this.send({ kind: "key", key, code: `Pad${key}`, isDown, repeat });
    let timer: ReturnType<typeof setTimeout> | undefined;
    const repeat = () => {
      if (element.offsetParent === null) return release();
      report(true, true);
      timer = setTimeout(repeat, REPEAT_MS);
    };
    const release = () => {
      clearTimeout(timer);
      element.classList.remove("down");
      report(false);
    };
    // A game cannot wait for the finger to come up. The screen keeps the focus.
    element.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      clearTimeout(timer);
      element.classList.add("down");
      report(true);
      if (/^(Arrow|Page|F[5-8]$|[wasd]$)/.test(key)) timer = setTimeout(repeat, REPEAT_DELAY_MS);
    });
    for (const type of ["pointerup", "pointerleave", "pointercancel"]) {
      element.addEventListener(type, release);
    }
    // A click with no count comes from the keyboard or a screen reader.
    element.addEventListener("click", (event) => event.detail === 0 && tap(this.send, key));
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    return element;
  }
}

function toggle(label: string, name: string, change: (isOn: boolean) => void): HTMLButtonElement {
  const flip = () => {
    const isOn = element.getAttribute("aria-pressed") !== "true";
    element.setAttribute("aria-pressed", String(isOn));
    change(isOn);
  };
  const element = button(label, flip, {
    "aria-label": name,
    "aria-pressed": "false",
    class: "quiet",
  });
  return element;
}
