import { type Choice, button, causeOf, choice, download, el, isTouch, notify, sheet } from "./dom";
import { InputLine, listenToKeys, listenToPointer } from "./input";
import { Instance, type Listener } from "./instance";
import { Keypad } from "./keypad";
import { Picture } from "./picture";
import { type Action, type Job, type News, type Scene, plainError } from "./protocol";
import { play } from "./speaker";

/** The screen is read out once it has stood still for this long. */
const SETTLED_MS = 600;

export interface StageOwner {
  hear(news: News): void;
  changed: NonNullable<Listener["changed"]>;
  /** Offers a link to a recording. */
  share(recording: string): unknown;
  /** More for the list of what can be done with the screen. */
  choices(): Choice[];
}

/** A screen with its keys and its status line, and the job that runs on it. */
export class Stage {
  readonly element: HTMLElement;
  instance: Instance | undefined;
  private readonly send = (action: Action) => this.instance?.act(action);
  private readonly screen = el("div", {
    class: "screen",
    tabindex: "0",
    role: "application",
    "aria-label": "Screen. Keys go to it, and Shift+Tab leaves it.",
  });
  private readonly picture = new Picture(this.screen);
  private readonly text = el("pre", {
    class: "screen-text",
    role: "document",
    "aria-label": "Text of the screen",
  });
  private readonly announcer = el("div", { class: "unseen", "aria-live": "polite" });
  readonly glass = el("div", { class: "glass" }, this.text, this.screen, this.announcer);
  private readonly status = el("p", { class: "status" });
  private readonly line = new InputLine(this.send);
  private readonly keypad = new Keypad(this.send, () => this.openKeyboard());
  private readonly textButton = button("Text", () => this.showText(!this.showsText), {
    "aria-label": "Show the screen as text",
    "aria-pressed": "false",
  });
  private scene: Scene = "menu";
  private title = "";
  private screenText = "";
  private announced: string[] = [];
  private settling: ReturnType<typeof setTimeout> | undefined;
  private isAway = false;
  private isRunning = false;
  /** Counts the jobs, so that one that has been replaced can tell. */
  private turn = 0;

  constructor(private readonly owner: StageOwner) {
    this.screen.append(this.picture.canvas);
    const tools = [
      button("Menu", () => this.leaveGame(), {
        class: "to-menu",
        "aria-label": "Back to the menu",
      }),
      this.textButton,
      button("Save…", () => this.showChoices(), { "aria-label": "Save or share the screen" }),
    ];
    const bar = el("div", { class: "stage-bar" }, this.status, ...tools);
    this.element = el(
      "section",
      { class: "stage", "aria-label": "Screen" },
      // The screen keeps Tab for itself, so its controls come before it.
      el("div", { class: "stage-foot" }, bar, this.line.element),
      this.keypad.element,
      this.glass,
    );
    listenToKeys(this.screen, this.send, () => this.isRunning);
    listenToPointer(this.screen, this.picture.canvas, this.send, {
      takesSwipes: () => this.scene !== "program",
      waitsForAnyKey: () => /press any key/i.test(this.title),
    });
    this.line.input.addEventListener("focus", () =>
      this.picture.keepWidth(this.scene === "debugger"),
    );
    this.line.input.addEventListener("blur", () => {
      this.element.classList.remove("typing");
      this.picture.keepWidth(false);
    });
    // The keys for stepping come back when the phone's keyboard goes.
    this.line.onEnter = () => this.scene === "debugger" && isTouch() && this.focus();
    new ResizeObserver(() => this.resized()).observe(this.screen);
    document.addEventListener("visibilitychange", () => this.holdIfUnseen());
  }

  /** Runs a job in place of the last one. `prepare` fills its disk. */
  async run(job: Job, prepare: (instance: Instance) => void): Promise<void> {
    this.clear();
    const turn = this.turn;
    const isCurrent = () => turn === this.turn;
    try {
      const instance = await Instance.create({
        hear: (news) => isCurrent() && this.hear(news),
        draw: (pixels, area) => isCurrent() && this.picture.draw(pixels, area),
        changed: (path, content) => isCurrent() && this.owner.changed(path, content),
        play,
        download,
      });
      if (!isCurrent()) return;
      this.instance = instance;
      this.isRunning = true;
      prepare(instance);
      this.resized();
      this.holdIfUnseen();
      await instance.run(job);
    } catch (error) {
      if (!isCurrent()) return;
      this.instance = undefined;
      this.owner.hear({ kind: "ended", ending: "crashed", messages: [plainError(causeOf(error))] });
    }
  }

  clear(): void {
    this.turn++;
    this.isRunning = false;
    this.instance?.drop();
    this.instance = undefined;
    this.picture.clear();
    this.line.clear();
    this.showText(false);
    this.screenText = "";
    this.fillText();
    this.announced = [];
    this.setStatus("");
  }

  stop(): void {
    this.send({ kind: "stop" });
  }

  focus(): void {
    this.screen.focus({ preventScroll: true });
  }

  setStatus(text: string): void {
    this.status.textContent = text;
    this.status.title = text;
  }

  /** The job stands still while the person is in another part of the page. */
  setAway(isAway: boolean): void {
    this.isAway = isAway;
    this.holdIfUnseen();
  }

  private holdIfUnseen(): void {
    const isUnseen = this.isAway || document.hidden;
    if (isUnseen) this.send({ kind: "blur" });
    this.instance?.hold(isUnseen);
  }

  private resized(): void {
    const { clientWidth: width, clientHeight: height } = this.screen;
    if (width === 0) return;
    this.picture.fit();
    this.send({ kind: "room", width, height, density: devicePixelRatio });
  }

  private hear(news: News): void {
    switch (news.kind) {
      case "title":
        this.title = news.text;
        this.setStatus(news.text.replace(/^turbosnake( - | |$)/, ""));
        if (isTouch()) this.setStatus(this.status.title.replace(/F7 next call.*/, "Swipes steer"));
        break;
      case "scene":
        this.scene = news.scene;
        this.element.dataset.scene = news.scene;
        this.keypad.show(news.scene);
        break;
      case "frame":
        this.picture.setFrame(news);
        break;
      case "text":
        this.takeText(news.text.trimEnd(), news.columns);
        break;
      case "reading":
        this.line.clear();
        break;
      case "ended":
        this.isRunning = false;
        break;
    }
    this.owner.hear(news);
  }

  private takeText(text: string, columns: number | null): void {
    const lines = text.split("\n");
    if (this.scene === "program" && columns !== null)
      this.picture.followText(columns, lines.length);
    if (text === this.screenText) return;
    this.screenText = text;
    // A change would take away what the person has selected.
    const selection = getSelection();
    if (selection?.isCollapsed === false && this.text.contains(selection.anchorNode)) return;
    // The news comes from inside the module, which must first go to sleep.
    queueMicrotask(() => this.fillText());
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.announce(lines), SETTLED_MS);
  }

  /** Reads out the lines that are new, without their frames and shading. */
  private announce(lines: string[]): void {
    const words = lines.map((line) => line.replace(/[\s\u2500-\u259F]+/g, " ").trim());
    const fresh = words.filter((line) => line !== "" && !this.announced.includes(line));
    this.announced = words;
    this.announcer.textContent = fresh.join("\n");
  }

  /** On show, a program's text includes what has scrolled off its screen. */
  private fillText(): void {
    const printed = this.showsText ? this.instance?.ask("printed", {}) : undefined;
    this.text.textContent = printed?.trimEnd() || this.screenText;
  }

  private get showsText(): boolean {
    return this.text.classList.contains("shown");
  }

  private showText(isShown: boolean): void {
    this.text.classList.toggle("shown", isShown);
    this.fillText();
    this.text.tabIndex = isShown ? 0 : -1;
    this.textButton.setAttribute("aria-pressed", String(isShown));
  }

  private openKeyboard(): void {
    this.element.classList.add("typing");
    this.line.input.focus();
  }

  private leaveGame(): void {
    this.send({ kind: "interrupt" });
    this.focus();
  }

  private showChoices(): void {
    const act = (kind: "screenshot" | "gif" | "look") => () => {
      this.send({ kind });
      this.focus();
    };
    const key = (name: string) => (isTouch() ? "" : ` (${name})`);
    const withRecording = (use: (recording: string) => unknown) => () => {
      const recording = this.instance?.ask("recording", {});
      return recording ? use(recording) : notify("There is no recording until something has run.");
    };
    const isFilming = / - Recording turbosnake-/.test(this.title);
    const choices: Choice[] = [
      ["Save a picture", `The screen as a PNG file${key("F12")}`, act("screenshot")],
      isFilming
        ? ["Finish the GIF", `It is saved as a file${key("Shift+F12")}`, act("gif")]
        : ["Start a GIF", `Films the screen until you finish it${key("Shift+F12")}`, act("gif")],
      [
        "Save the recording",
        "The latest run, key by key. Drop it on this page to see it again",
        withRecording((recording) => download("turbosnake.keys", recording)),
      ],
      [
        "Share the recording",
        "A link that replays it",
        withRecording((it) => this.owner.share(it)),
      ],
      ...this.owner.choices(),
      ["Change the look", `Sharp, CRT, green, amber or paper${key("F11")}`, act("look")],
    ];
    sheet("The screen", ...choices.map(choice));
  }
}
