// Small helpers for the page's elements. Text only ever goes in as text nodes.

import type { Bytes } from "./protocol";

type Child = Node | string;

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** What `action` throws is shown to the person. */
export function button(
  label: Child | Child[],
  action: () => unknown,
  attributes: Record<string, string> = {},
): HTMLButtonElement {
  const element = el("button", { type: "button", ...attributes }, ...[label].flat());
  element.addEventListener("click", () => attempt(action));
  return element;
}

/** A field for code or a program's input, which a phone must not correct. */
export function field(label: string, attributes: Record<string, string> = {}): HTMLInputElement {
  const plain = { autocapitalize: "off", autocomplete: "off", autocorrect: "off" };
  return el("input", { "aria-label": label, spellcheck: "false", ...plain, ...attributes });
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function attempt(action: () => unknown): void {
  // The function is async so that a plain throw becomes a rejection too.
  (async () => await action())().catch((error: unknown) => complain(causeOf(error)));
}

/** Takes away the troubles that a new attempt makes out of date. */
export function forgetTroubles(): void {
  for (const trouble of document.querySelectorAll("#troubles .passing")) trouble.remove();
}

/** A lasting trouble stays until it is dismissed, and any other until the next one too. */
export function complain(text: string, kind: "passing" | "lasting" = "passing"): void {
  forgetTroubles();
  const troubles = byId("troubles");
  if ([...troubles.querySelectorAll("p")].some((shown) => shown.textContent === text)) return;
  // An open dialog would cover it.
  closeSheets();
  const trouble = el("div", { class: kind }, el("p", {}, text));
  trouble.append(button("Dismiss", () => trouble.remove()));
  troubles.append(trouble);
}

/** Shows a piece of news for a few seconds. */
export function notify(text: string): void {
  const notice = el("p", {}, text);
  byId("notices").replaceChildren(notice);
  setTimeout(() => notice.remove(), 2500 + 40 * text.length);
}

export function closeSheets(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** A dialog, in place of any other. On a phone it rises from the bottom. */
export function sheet(title: string, ...content: Child[]): HTMLDialogElement {
  closeSheets();
  const close = button("✕", closeSheets, { "aria-label": "Close", class: "quiet" });
  const heading = el("header", {}, el("h2", {}, title), close);
  const dialog = el("dialog", { "aria-label": title }, heading, el("div", {}, ...content));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("pointerdown", (event) => {
    if (event.target === dialog) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export type Choice = [label: string, detail: string, action: () => unknown];

/** A row of a list in a dialog, which closes before the action. */
export function choice([label, detail, action]: Choice): HTMLButtonElement {
  const parts = [el("b", {}, label), " ", el("small", {}, detail)];
  const choose = () => {
    closeSheets();
    return action();
  };
  return button(parts, choose, { class: "choice" });
}

/** Asks for a line of text. `accept` may throw, to say what is wrong with it. */
export function askFor(title: string, value: string, accept: (text: string) => void): void {
  const input = field(title, { value, autofocus: "" });
  const fault = el("p", { role: "alert", class: "fault" });
  const form = el("form", { class: "row" }, input, el("button", { class: "primary" }, "OK"));
  const dialog = sheet(title, form, fault);
  input.select();
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      accept(input.value.trim());
      dialog.close();
    } catch (error) {
      fault.textContent = causeOf(error);
    }
  });
}

export function confirmDeleting(name: string, action: () => unknown): void {
  const remove = () => {
    closeSheets();
    return action();
  };
  const buttons = [button("Delete", remove, { class: "danger" }), button("Keep it", closeSheets)];
  const warning = el("p", {}, "This cannot be undone.");
  sheet(`Delete ${name}?`, warning, el("div", { class: "row" }, ...buttons));
}

export function download(name: string, content: Bytes | string): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const isTouch = (): boolean => matchMedia("(pointer: coarse)").matches;
