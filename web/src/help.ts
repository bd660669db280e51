// The help on the library's functions, and the page's own.

import { embedded } from "./bytes";
import { button, choice, closeSheets, el, field, isTouch, sheet } from "./dom";
import type { Instance } from "./instance";
import type { Topic } from "./protocol";

/** Text with code between backquotes. */
export function withCode(text: string): (Node | string)[] {
  return text.split("`").map((part, at) => (at % 2 === 1 ? el("code", {}, part) : part));
}

export class Help {
  private readonly topics: Topic[];

  constructor(
    private readonly instance: Instance,
    private readonly openExample: (name: string, text: string) => void,
  ) {
    this.topics = instance.ask("topics", {});
  }

  /** The first of `names` that has help, with its prototype. */
  lookUp(names: string[]): { topic: Topic; prototype: string } | undefined {
    for (const name of names) {
      const topic = this.topics.find((it) => it.names.includes(name));
      const lines = topic?.prototypes.split("\n") ?? [];
      if (topic) return { topic, prototype: lines.find((it) => it.includes(`${name}(`)) ?? name };
    }
    return undefined;
  }

  showIndex(): void {
    const search = field("Find a function", { type: "search", placeholder: "Find a function" });
    const list = el("div");
    const fill = () => {
      const wanted = search.value.trim().toLowerCase();
      const has = (text: string) => text.toLowerCase().includes(wanted);
      const named = this.topics.filter((topic) => topic.names.some(has));
      const found = named.length > 0 ? named : this.topics.filter((topic) => has(topic.text));
      const rows = found.map((topic) =>
        choice([
          topic.names.join(", "),
          `${topic.group}, in ${topic.header}`,
          () => this.show(topic),
        ]),
      );
      list.replaceChildren(...(rows.length > 0 ? rows : ["The help has nothing on that."]));
    };
    // On a phone the keyboard would cover the list.
    search.autofocus = !isTouch();
    search.addEventListener("input", fill);
    fill();
    sheet("Functions", el("div", { class: "row" }, search), list).classList.add("tall");
  }

  show(topic: Topic): void {
    const name = topic.names[0] ?? "";
    const example = this.instance.ask("example", { name }) ?? "";
    const open = () => {
      closeSheets();
      this.openExample(`${name.toUpperCase()}.${topic.isCplusplus ? "CPP" : "C"}`, example);
    };
    const buttons = [
      button("Try the example", open, { class: "primary" }),
      button("All functions", () => this.showIndex()),
    ];
    sheet(
      topic.names.join(", "),
      el("pre", {}, `#include <${topic.header}>\n${topic.prototypes}`),
      el("p", {}, ...withCode(topic.text)),
      el("h3", {}, "Example"),
      el("pre", {}, example),
      el("div", { class: "row" }, ...buttons),
    );
  }
}

const ABOUT = [
  "Snake games on a DOS console, and a compiler that runs Turbo C, Turbo C++ and today's C and C++.",
  "All of it is in this one file. It asks the network for nothing, and your programs and scores stay in this browser.",
];

const KEYS: [keys: string, meaning: string][] = [
  ["F9, Ctrl+Enter", "runs the program"],
  ["F7, F8", "step through it; F6 and F5 then step back"],
  ["F1", "help on the function at the cursor"],
  ["Ctrl+F8", "sets a breakpoint, as a click on a line's number does"],
  ["Ctrl+C", "on the screen, stops a program or leaves a game"],
  ["Shift+Tab", "leaves the screen"],
  ["Esc, Tab", "leaves the editor"],
];

export function showAbout(): void {
  const rows = KEYS.flatMap(([keys, meaning]) => [el("dt", {}, keys), el("dd", {}, meaning)]);
  const showLicences = async () => {
    const text = await new Response(embedded("licences")).text();
    sheet("Licences", el("pre", { tabindex: "0" }, text)).classList.add("tall");
  };
  sheet(
    `turbosnake ${document.documentElement.dataset.version ?? ""}`,
    ...ABOUT.map((text) => el("p", {}, text)),
    el("h3", {}, "Keys"),
    el("dl", {}, ...rows),
    el("div", { class: "row" }, button("Licences", showLicences)),
  );
}
