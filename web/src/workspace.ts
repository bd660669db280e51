import { utf8 } from "./bytes";
import { Checker } from "./checker";
import { button, download, el, isTouch } from "./dom";
import { Editor, isCode } from "./editor";
import { Folder } from "./folder";
import { Help, withCode } from "./help";
import type { Instance } from "./instance";
import type { Bytes, Message, Span } from "./protocol";
import { baseName } from "./transfer";

/** The compiler looks at the text after this long without a key. */
const PAUSE_MS = 500;
const MOST_MESSAGES = 50;
/** A larger file would make each key slow. */
const LARGEST_EDITED = 2 << 20;

const FIRST = `#include <stdio.h>
#include <conio.h>

int main(void)
{
    char name[40];

    clrscr();
    printf("What is your name? ");
    scanf("%39s", name);
    printf("Hello, %s!\\n", name);
    return 0;
}
`;

const HEADS = {
  C: ["NONAME.C", "#include <stdio.h>\n\nint main(void)"],
  "C++": ["NONAME.CPP", "#include <iostream>\nusing namespace std;\n\nint main()"],
} as const;

/** A program of one file, which is named after it. */
export function programOf(name: string, text: string): Folder {
  return Folder.create(name.replace(/\.[^.]*$/, ""), new Map([[name, utf8(text)]]), name);
}

export const firstProgram = (): Folder => programOf("HELLO.C", FIRST);

/** The open program: its files, the editor, and the compiler's messages. */
export class Workspace {
  readonly element: HTMLElement;
  readonly editor = new Editor({
    typed: (path, text) => this.typed(path, text),
    moved: () => this.showHint(),
  });
  readonly checker = new Checker();
  readonly help: Help;
  /** Hears that a program is about to be shown in place of this one. */
  onLeave: () => void = () => {};
  /** Hears that the program's name or files have changed. */
  onUpdate: () => void = () => {};
  /** Hears that the editor has been asked for. */
  onReveal: () => void = () => {};
  private readonly tabs = el("div", { class: "file-tabs", role: "toolbar", "aria-label": "Files" });
  private readonly notText = el("div", { class: "not-text" });
  private readonly hint = button("", () => this.showHelp(), { class: "hint" });
  private readonly list = el("ul", {
    class: "messages",
    "aria-label": "Messages",
    "aria-live": "polite",
  });
  private messages: Message[] = [];
  private pause: ReturnType<typeof setTimeout> | undefined;
  /** Each file as it was opened. That gives its encoding, even while its text is all ASCII. */
  private readonly originals = new Map<string, Bytes>();

  constructor(
    readonly instance: Instance,
    public folder: Folder,
  ) {
    this.help = new Help(instance, (name, text) => this.open(programOf(name, text)));
    const parts = [
      this.tabs,
      this.editor.element,
      this.notText,
      this.list,
      this.hint,
      this.editor.symbols,
    ];
    this.element = el("section", { class: "workspace", "aria-label": "Editor" }, ...parts);
    this.open(folder);
  }

  open(folder: Folder): void {
    this.onLeave();
    this.folder.onChange = () => {};
    this.folder = folder;
    folder.onChange = (paths) => this.changed(paths);
    folder.note({});
    this.editor.forget();
    this.showMessages([]);
    this.changed([]);
  }

  /** An empty program, with the cursor in its `main`. */
  openNew(language: keyof typeof HEADS): void {
    const [file, head] = HEADS[language];
    const start = `${head}\n{\n    `;
    this.open(programOf(file, `${start}\n    return 0;\n}\n`));
    this.goTo({ file, line: start.split("\n").length, column: 5, width: 0 });
  }

  /** Something other than the editor has changed these files. */
  changed(paths: string[]): void {
    const { files, record } = this.folder;
    for (const path of paths) {
      const bytes = files.get(path);
      const text = path === record.open ? this.textOf(bytes) : undefined;
      if (bytes && text !== undefined) {
        this.originals.set(path, bytes);
        this.editor.update(path, text);
      } else {
        this.editor.forget([path]);
      }
    }
    this.showFile(files.get(record.open) ? record.open : (this.filePaths()[0] ?? ""));
    if (paths.length === 0 || paths.some(isCode)) this.checkSoon();
  }

  /** The sources first. */
  filePaths(): string[] {
    const paths = [...this.folder.files].filter(([, bytes]) => bytes).map(([path]) => path);
    return paths.sort((a, b) => Number(isCode(b)) - Number(isCode(a)) || a.localeCompare(b));
  }

  showFile(path: string): void {
    if (path !== this.folder.record.open) this.folder.note({ open: path });
    const bytes = this.folder.files.get(path);
    const text = this.textOf(bytes);
    this.editor.element.hidden = text === undefined;
    this.notText.hidden = text !== undefined;
    if (!bytes) {
      this.notText.replaceChildren(el("p", {}, "This program has no files."));
    } else if (text === undefined) {
      const save = button("Download it", () => download(baseName(path), bytes));
      this.notText.replaceChildren(el("p", {}, `${path} is not text, or too large to edit.`), save);
    } else {
      this.editor.show(path, () => {
        this.originals.set(path, bytes);
        return text;
      });
      this.editor.mark(this.messages);
    }
    this.showTabs();
    this.onUpdate();
  }

  showMessages(messages: Message[]): void {
    clearTimeout(this.pause);
    this.pause = undefined;
    this.list.classList.remove("stale");
    this.editor.mark(messages);
    if (JSON.stringify(messages) === JSON.stringify(this.messages)) return;
    this.messages = messages;
    this.list.replaceChildren(...messages.slice(0, MOST_MESSAGES).map((it) => this.rowOf(it)));
  }

  goTo(place: Span): void {
    this.onReveal();
    if (!this.folder.files.get(place.file)) return;
    this.showFile(place.file);
    this.editor.goTo(place);
    // A phone's keyboard would cover the message.
    if (!isTouch()) this.editor.focus();
  }

  showHelp(): void {
    const found = this.help.lookUp(this.editor.namesAtCursor());
    if (found) this.help.show(found.topic);
    else this.help.showIndex();
  }

  private textOf(bytes: Bytes | null | undefined): string | undefined {
    return bytes && bytes.length <= LARGEST_EDITED ? this.instance.decode(bytes) : undefined;
  }

  private typed(path: string, text: string): void {
    this.folder.set(path, this.instance.encode(text, this.originals.get(path) ?? new Uint8Array()));
    this.checkSoon();
  }

  private checkSoon(): void {
    clearTimeout(this.pause);
    // Until then the messages are of older text, so their fixes must not be used.
    this.list.classList.add("stale");
    const pause = setTimeout(() => {
      void this.checker.check(this.folder.files, this.folder.record.open).then((messages) => {
        if (pause === this.pause) this.showMessages(messages);
      });
    }, PAUSE_MS);
    this.pause = pause;
  }

  private showTabs(): void {
    const hadFocus = this.tabs.contains(document.activeElement);
    const tabs = this.filePaths().map((path) => {
      const choose = () => {
        this.showFile(path);
        this.checkSoon();
      };
      return button(path, choose, { "aria-pressed": String(path === this.folder.record.open) });
    });
    this.tabs.replaceChildren(...tabs);
    const chosen = this.tabs.querySelector<HTMLElement>("[aria-pressed=true]");
    chosen?.scrollIntoView({ inline: "nearest", block: "nearest" });
    if (hadFocus) chosen?.focus();
  }

  private showHint(): void {
    const found = this.help.lookUp(this.editor.namesAtCursor());
    this.hint.replaceChildren(
      el("b", {}, "Help "),
      found?.prototype ?? "on the library's functions",
    );
  }

  private rowOf({ isError, text, place, notes, fix }: Message): HTMLElement {
    const where = place ? ` ${place.file}:${place.line}` : "";
    const label = [
      el("b", {}, `${isError ? "Error" : "Warning"}${where} `),
      ...withCode(text),
      ...notes.map((note) => el("small", {}, ...withCode(note))),
    ];
    const row = el("li", { class: isError ? "error" : "warning" });
    row.append(button(label, () => place && this.goTo(place), { class: "message" }));
    if (fix && this.folder.files.get(fix.place.file)) {
      const apply = () => {
        this.goTo(fix.place);
        this.editor.replace(fix.place, fix.text);
      };
      row.append(
        button("Fix", apply, { class: "fix", title: fix.label, "aria-label": `Fix: ${fix.label}` }),
      );
    }
    return row;
  }
}
