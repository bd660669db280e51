import { type Choice, askFor, button, choice, download, el, isTouch, notify, sheet } from "./dom";
import { isCode } from "./editor";
import { Folder } from "./folder";
import { Instance } from "./instance";
import type { SharedProgram } from "./parcel";
import { latestProgram, showExamples, showFiles, showPrograms } from "./programs";
import {
  type Bytes,
  type Ending,
  type Job,
  type Message,
  type News,
  PROGRAM_FOLDER,
} from "./protocol";
import { setFragment, shareParcel } from "./sharing";
import { Stage } from "./stage";
import { type Arrival, downloadAll } from "./transfer";
import { Workspace } from "./workspace";

const ENDINGS: Record<Ending, string> = {
  ended: "The program has ended.",
  stopped: "The program was stopped.",
  crashed: "The program has crashed.",
  refused: "The program has errors.",
};

/** The browser's offset from UTC, as `TZ` spells it. */
function localZone(): string {
  const west = new Date().getTimezoneOffset();
  const minutes = String(Math.abs(west) % 60).padStart(2, "0");
  return `LOC${west < 0 ? "-" : "+"}${Math.floor(Math.abs(west) / 60)}:${minutes}`;
}

/** Writing, running and stepping through programs. */
export class Write {
  readonly element = el("div", { class: "write", "data-pane": "code", "data-state": "idle" });
  readonly stage: Stage;
  private readonly name = el("span");
  private readonly outcome = el("div", { class: "outcome", tabindex: "-1" });
  private ending: Ending | undefined;
  /** The program as it was when the latest run began, which is what its recording needs. */
  private startedFrom: SharedProgram | undefined;

  private constructor(
    readonly workspace: Workspace,
    private readonly player: Folder,
    private readonly receive: (arrival: Arrival) => unknown,
  ) {
    this.stage = new Stage({
      hear: (news) => this.hear(news),
      changed: (path, content) => this.programChanged(path, content),
      share: (recording) =>
        shareParcel(this.folder.record.name, { program: this.startedFrom, recording }),
      choices: () => [
        ["Save the lab record", "The source and this output, to print", () => this.saveLabRecord()],
      ],
    });
    const empty = el(
      "p",
      { class: "placeholder" },
      "Your program's screen appears here when you run it.",
    );
    this.stage.glass.append(empty);
    this.stage.glass.after(this.outcome);
    this.element.append(this.toolbar(), workspace.element, this.stage.element);
    workspace.onLeave = () => this.reset();
    workspace.onUpdate = () => (this.name.textContent = this.folder.record.name);
    workspace.onReveal = () => this.showCode();
    workspace.onUpdate();
  }

  /** With no `first` program, it opens the one that was last worked on. */
  static async create(
    player: Folder,
    receive: (arrival: Arrival) => unknown,
    first?: Folder,
  ): Promise<Write> {
    const [instance, folder] = await Promise.all([Instance.create(), first ?? latestProgram()]);
    return new Write(new Workspace(instance, folder), player, receive);
  }

  /** A program from a link has a folder of its own, which is kept only if it changes. */
  static folderOf({ name, files, open, arguments: given }: SharedProgram): Folder {
    const folder = Folder.create(name, files, open);
    folder.note({ arguments: given });
    folder.onKept = () => setFragment("write");
    return folder;
  }

  private get folder(): Folder {
    return this.workspace.folder;
  }

  enter(): void {
    if (this.element.dataset.state === "idle" && !isTouch()) this.workspace.editor.focus();
  }

  /** Returns whether the key has a meaning here. The screen keeps its keys for itself. */
  press({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const command = ctrlKey || metaKey;
    if (key === "F9" || (key === "Enter" && command)) this.run("run");
    else if ((key === "F7" || key === "F8") && !command && !altKey) void this.step();
    else if (key === "F1") this.workspace.showHelp();
    else if (key === "F2" || (key === "s" && command)) notify("Your text is saved as you type.");
    else return false;
    return true;
  }

  /** Errors are shown in the editor, and not on the debugger's screen. */
  private async step(): Promise<void> {
    const messages = await this.workspace.checker.check(this.folder.files, this.folder.record.open);
    if (messages.some((message) => message.isError)) this.refuse(messages);
    else this.run("debug");
  }

  private refuse(messages: Message[]): void {
    this.reset();
    this.enter();
    this.workspace.showMessages(messages);
    const place = messages.find((message) => message.isError)?.place;
    if (place) this.workspace.goTo(place);
  }

  run(kind: "run" | "debug"): void {
    const { open, arguments: given } = this.folder.record;
    const breakpoints = this.workspace.editor.breakpoints();
    this.start({ kind, open, arguments: given, zone: localZone(), breakpoints });
  }

  replay(recording: string): void {
    this.start({ kind: "replay", recording, open: this.folder.record.open });
  }

  private toolbar(): HTMLElement {
    const { workspace } = this;
    const tool = (label: string, name: string, action: () => unknown, title = "") =>
      button(label, action, { class: name, title });
    return el(
      "div",
      { class: "toolbar", role: "toolbar", "aria-label": "Program" },
      button([this.name, " ▾"], () => showPrograms(workspace, this.receive), {
        class: "program-name",
        "aria-label": "Programs",
      }),
      tool("‹ Code", "to-code", () => this.showCode()),
      tool("Screen", "to-screen", () => (this.element.dataset.pane = "screen")),
      tool("Run", "run primary", () => this.run("run"), "F9"),
      tool("Step", "step", () => this.step(), "Forwards and back, a statement at a time (F7)"),
      tool("Stop", "stop danger", () => this.stop()),
      el("span", { class: "gap" }),
      tool("Examples", "wide quiet", () => showExamples(workspace)),
      tool("Files", "wide quiet", () => showFiles(workspace)),
      tool("Share", "wide quiet", () => this.share()),
      button("⋯", () => this.showMore(), { class: "quiet", "aria-label": "More" }),
    );
  }

  private showMore(): void {
    const { workspace, folder } = this;
    const askForArguments = () =>
      askFor("Arguments of the program", folder.record.arguments, (text) =>
        folder.note({ arguments: text }),
      );
    const choices: Choice[] = [
      ["Share", "As a link, or as a page of its own", () => this.share()],
      ["Examples", "Text, graphics, sound and games", () => showExamples(workspace)],
      ["Functions", "Help on the library, with examples", () => workspace.help.showIndex()],
      ["Files", "Add, rename and delete", () => showFiles(workspace)],
      [
        "Download",
        "The source, or all files as a zip",
        () => downloadAll(folder.record.name, folder.files),
      ],
      ["Lab record", "The source and its latest output, to print", () => this.saveLabRecord()],
      ["Arguments…", folder.record.arguments || "What main gets in argv", askForArguments],
    ];
    sheet(folder.record.name, ...choices.map(choice));
  }

  private shared(): SharedProgram {
    const { record, files } = this.folder;
    return {
      name: record.name,
      open: record.open,
      arguments: record.arguments,
      files: new Map(files),
    };
  }

  private share(): Promise<void> {
    return shareParcel(this.folder.record.name, { program: this.shared() });
  }

  private saveLabRecord(): void {
    const page = this.stage.instance?.ask("labRecord", {});
    if (page) download(`${this.folder.record.name}-record.html`, page);
    else notify("Run the program first: the record holds its output.");
  }

  private start(job: Job): void {
    this.reset();
    const program = (this.startedFrom = this.shared());
    Object.assign(this.element.dataset, {
      pane: "screen",
      state: job.kind === "debug" ? "debugging" : "running",
    });
    void this.stage.run(job, (instance) => {
      // A program may read any file with `#include`, so of the player's it gets only the settings.
      instance.put(
        "/",
        new Map([...this.player.files].filter(([path]) => path === "settings.txt")),
      );
      instance.put(PROGRAM_FOLDER, program.files);
    });
    this.stage.focus();
  }

  private reset(): void {
    this.stage.clear();
    this.ending = undefined;
    this.outcome.replaceChildren();
    Object.assign(this.element.dataset, { pane: "code", state: "idle" });
  }

  private stop(): void {
    if (this.element.dataset.state === "debugging") this.showCode();
    else this.stage.stop();
  }

  /** The debugger takes the editor's place, so this ends it. */
  private showCode(): void {
    if (this.element.dataset.state === "debugging") this.reset();
    this.element.dataset.pane = "code";
    this.enter();
  }

  private programChanged(path: string, content: Bytes | null | undefined): void {
    if (!path.startsWith(PROGRAM_FOLDER)) return;
    const own = path.slice(PROGRAM_FOLDER.length);
    this.folder.set(own, content);
    this.workspace.changed([own]);
  }

  private hear(news: News): void {
    if (news.kind === "title") this.retitle(news.text);
    if (news.kind !== "ended") return;
    this.ending = news.ending;
    // It comes from inside the module, which must first go to sleep.
    queueMicrotask(() => this.ended(news.ending, news.messages));
  }

  /** The module knows a program only by its folder, and nothing of fingers. */
  private retitle(title: string): void {
    const [, ...parts] = title.split(" - ");
    const shown = parts.filter((part) => !isTouch() || !/^(Ctrl\+C quits|F7 and F8)/.test(part));
    const state = this.ending ? ENDINGS[this.ending] : this.folder.record.name;
    this.stage.setStatus([state, ...shown].join(" - "));
  }

  private ended(ending: Ending, messages: Message[]): void {
    const wasDebugging = this.element.dataset.state === "debugging";
    if (wasDebugging && messages.length === 0) return this.showCode();
    if (wasDebugging || ending === "refused") return this.refuse(messages);
    // After an edit, the run's messages would point at the wrong places.
    const isCurrent = [...(this.startedFrom?.files ?? [])].every(
      ([path, bytes]) => !isCode(path) || this.folder.files.get(path) === bytes,
    );
    if (isCurrent) this.workspace.showMessages(messages);
    this.element.dataset.state = "ended";
    this.stage.setStatus(ENDINGS[ending]);
    const [first] = [...messages.filter((message) => message.isError), ...messages];
    if (first) {
      const where = first.place ? `Line ${first.place.line}: ` : "";
      const reveal = () => (first.place ? this.workspace.goTo(first.place) : this.showCode());
      const label = where + first.text.replaceAll("`", "");
      this.outcome.append(button(label, reveal, { class: first.isError ? "error" : "warning" }));
    }
    // F9 works again from here, and keys that were meant for the program do not land in the editor.
    if (this.stage.element.contains(document.activeElement)) this.outcome.focus();
  }
}
