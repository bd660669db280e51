// The keyboard, the mouse and fingers, as actions for the job on the screen.

import { button, el, field } from "./dom";
import type { Action } from "./protocol";

export type Send = (action: Action) => void;

/** A finger that moves this far has swiped. */
const SWIPE_PIXELS = 22;
/** A button stays down for this long, for a program that only looks now and then. */
const SHORTEST_PRESS_MS = 60;

export function tap(send: Send, key: string): void {
  for (const isDown of [true, false]) send({ kind: "key", key, code: `Pad${key}`, isDown });
}

/** Shift+Tab is the keyboard's way out of the screen. */
function isBrowsers(event: KeyboardEvent): boolean {
  if (event.metaKey || (event.key === "Tab" && (event.shiftKey || event.ctrlKey))) return true;
  return event.ctrlKey && !event.altKey && /^[-+=0lrvIJR]$/.test(event.key);
}

export function listenToKeys(screen: HTMLElement, send: Send, takesTab: () => boolean): void {
  const report = (event: KeyboardEvent) => {
    const { key, code, repeat } = event;
    // AltGr, and Option on a Mac, only choose the character.
    const types = event.getModifierState("AltGraph") || (event.altKey && /^[^ -~]$/.test(key));
    const held = {
      shift: event.shiftKey,
      ctrl: event.ctrlKey && !types,
      alt: event.altKey && !types,
    };
    send({ kind: "key", key, code, repeat, isDown: event.type === "keydown", ...held });
  };
  screen.addEventListener("keydown", (event) => {
    if (isBrowsers(event) || (event.key === "Tab" && !takesTab())) return;
    event.preventDefault();
    event.stopPropagation();
    report(event);
  });
  screen.addEventListener("keyup", report);
  screen.addEventListener("blur", () => send({ kind: "blur" }));
  document.addEventListener("paste", (event) => {
    if (document.activeElement !== screen) return;
    send({ kind: "type", text: event.clipboardData?.getData("text") ?? "" });
  });
}

export interface Touching {
  /** If not, a finger is the mouse. */
  takesSwipes(): boolean;
  /** Whether a tap must count as a key. */
  waitsForAnyKey(): boolean;
}

export function listenToPointer(
  screen: HTMLElement,
  canvas: HTMLElement,
  send: Send,
  touching: Touching,
): void {
  /** Where the finger was when it last turned. */
  let swipe: { x: number; y: number; key?: string } | undefined;
  let pressed: { button: number; at: number } | undefined;

  const point = (event: PointerEvent) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    if (width === 0 || height === 0) return;
    send({ kind: "point", x: (event.clientX - left) / width, y: (event.clientY - top) / height });
  };
  const press = (event: PointerEvent) => {
    if (event.target !== canvas) return;
    pressed = { button: event.button, at: performance.now() };
    point(event);
    send({ kind: "button", button: event.button, isDown: true });
  };
  const release = () => {
    if (!pressed) return;
    const { button, at } = pressed;
    pressed = undefined;
    const left = at + SHORTEST_PRESS_MS - performance.now();
    setTimeout(() => send({ kind: "button", button, isDown: false }), left);
  };

  screen.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch" && touching.takesSwipes()) {
      swipe = { x: event.clientX, y: event.clientY };
    } else {
      press(event);
      if (pressed) canvas.setPointerCapture(event.pointerId);
    }
  });
  screen.addEventListener("pointermove", (event) => {
    if (!swipe) return event.target === canvas ? point(event) : undefined;
    const [right, down] = [event.clientX - swipe.x, event.clientY - swipe.y];
    if (Math.hypot(right, down) < SWIPE_PIXELS) return;
    const across = right > 0 ? "ArrowRight" : "ArrowLeft";
    const key = Math.abs(right) > Math.abs(down) ? across : down > 0 ? "ArrowDown" : "ArrowUp";
    if (key !== swipe.key) tap(send, key);
    swipe = { x: event.clientX, y: event.clientY, key };
  });
  screen.addEventListener("pointerup", (event) => {
    if (swipe && !swipe.key) {
      if (touching.waitsForAnyKey()) tap(send, " ");
      else press(event);
    }
    swipe = undefined;
    release();
  });
  screen.addEventListener("pointercancel", () => {
    swipe = undefined;
    release();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * A field for a phone's keyboard or an IME, neither of which reports keys. Each change to its text is
 * typed to the program at once, with Backspace for what has gone.
 */
export class InputLine {
  readonly input = field("Type to the program", {
    placeholder: "Type to the program",
    enterkeyhint: "send",
  });
  readonly element: HTMLFormElement;
  onEnter: () => unknown = () => {};
  private sent: string[] = [];
  private isComposing = false;

  constructor(private readonly send: Send) {
    const enter = button("Enter", () => this.enter(), { "aria-label": "Enter the line" });
    // The phone's keyboard stays up.
    enter.addEventListener("pointerdown", (event) => event.preventDefault());
    this.element = el("form", { class: "input-line" }, this.input, enter);
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.enter();
    });
    this.input.addEventListener("input", () => this.mirror());
    this.input.addEventListener("compositionstart", () => (this.isComposing = true));
    this.input.addEventListener("compositionend", () => (this.isComposing = false));
    this.input.addEventListener("keydown", (event) => {
      const erasesMore = event.key === "Backspace" && this.input.value === "";
      if (event.isComposing || !(erasesMore || /^(Escape|ArrowUp|ArrowDown)$/.test(event.key)))
        return;
      tap(send, event.key);
      this.clear();
    });
  }

  clear(): void {
    if (this.isComposing) return;
    this.input.value = "";
    this.sent = [];
  }

  private mirror(): void {
    const now = [...this.input.value];
    let same = 0;
    while (same < now.length && now[same] === this.sent[same]) same++;
    const text = "\b".repeat(this.sent.length - same) + now.slice(same).join("");
    this.sent = now;
    this.send({ kind: "type", text });
  }

  private enter(): void {
    this.send({ kind: "type", text: "\n" });
    this.isComposing = false;
    this.clear();
    this.onEnter();
  }
}
