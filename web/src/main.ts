// The page's two views, and the ways into them: its address, and dropped files.

import { attempt, byId, closeSheets, complain, causeOf, forgetTroubles } from "./dom";
import type { Folder } from "./folder";
import { showAbout } from "./help";
import { Instance, compile } from "./instance";
import { Play, openPlayerFolder } from "./play";
import { showExamples, takeIn } from "./programs";
import { setFragment, sharedWithPage } from "./sharing";
import { allowSound } from "./speaker";
import { type Arrival, receiveDrop } from "./transfer";
import { Write } from "./write";

type View = "play" | "write";

class Page {
  private readonly play: Play;
  private write: Write | undefined;
  private writeIsReady: Promise<Write> | undefined;

  constructor(private readonly player: Folder) {
    this.play = new Play(player, (toExamples) =>
      attempt(async () => {
        setFragment("write");
        const { workspace } = await this.showWrite();
        if (toExamples) showExamples(workspace);
      }),
    );
    byId("play").append(this.play.stage.element);
    for (const view of ["play", "write"] as const) {
      byId(`to-${view}`).addEventListener("click", () => {
        setFragment(view);
        attempt(() => (view === "play" ? this.showPlay() : this.showWrite()));
      });
    }
    addEventListener("keydown", (event) => this.press(event), { capture: true });
    addEventListener("hashchange", () => attempt(() => this.followAddress()));
    this.listenToDrops();
  }

  async followAddress(): Promise<void> {
    closeSheets();
    forgetTroubles();
    const shared = await sharedWithPage().catch((error: unknown) => complain(causeOf(error)));
    if (shared?.program) {
      const write = await this.showWrite(Write.folderOf(shared.program));
      if (shared.recording) write.replay(shared.recording);
      else write.run("run");
    } else if (location.hash === "#write") {
      await this.showWrite();
    } else {
      if (shared?.daily !== undefined) this.play.start({ kind: "daily", date: shared.daily });
      if (shared?.recording) this.play.start({ kind: "replay", recording: shared.recording });
      this.showPlay();
    }
  }

  private show(view: View): void {
    document.body.dataset.view = view;
    for (const each of ["play", "write"]) {
      byId(each).hidden = each !== view;
      byId(`to-${each}`).setAttribute("aria-pressed", String(each === view));
    }
    this.play.stage.setAway(view !== "play");
    this.write?.stage.setAway(view !== "write");
  }

  private showPlay(): void {
    this.show("play");
    this.play.enter();
  }

  private async showWrite(program?: Folder): Promise<Write> {
    this.writeIsReady ??= Write.create(this.player, (arrival) => this.receive(arrival), program);
    const write = await this.writeIsReady;
    if (!this.write) byId("write").append(write.element);
    this.write = write;
    this.show("write");
    if (program && program !== write.workspace.folder) write.workspace.open(program);
    write.enter();
    return write;
  }

  private press(event: KeyboardEvent): void {
    const isTaken = event.target instanceof Element && event.target.closest(".screen, dialog");
    if (isTaken) return;
    if (document.body.dataset.view === "write" && this.write?.press(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target === document.body && event.key !== "Tab") {
      // After a click beside the screen, keys would go nowhere.
      if (document.body.dataset.view === "play") this.play.stage.focus();
    }
  }

  private listenToDrops(): void {
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
    let leaving: ReturnType<typeof setTimeout> | undefined;
    addEventListener("dragover", (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      document.body.classList.add("dropping");
      clearTimeout(leaving);
      leaving = setTimeout(() => document.body.classList.remove("dropping"), 400);
    });
    addEventListener("drop", (event) => {
      const transfer = event.dataTransfer;
      if (!transfer || !hasFiles(event)) return;
      event.preventDefault();
      closeSheets();
      attempt(async () => this.receive(await receiveDrop(transfer)));
    });
  }

  private async receive(arrival: Arrival): Promise<void> {
    forgetTroubles();
    const [[name, bytes] = []] = arrival.files;
    if (arrival.files.size === 1 && bytes && /\.keys$/i.test(name ?? "")) {
      const instance = await Instance.create();
      return this.replay(instance, name ?? "", instance.decode(bytes) ?? "");
    }
    setFragment("write");
    await takeIn((await this.showWrite()).workspace, arrival);
  }

  /** A recording of a C program is replayed on the one in the editor. */
  private async replay(instance: Instance, name: string, recording: string): Promise<void> {
    let isOfProgram;
    try {
      isOfProgram = instance.ask("isOfProgram", { recording });
    } catch (error) {
      throw new Error(`${name}: ${causeOf(error)}`);
    }
    if (isOfProgram) return (await this.showWrite()).replay(recording);
    this.play.start({ kind: "replay", recording });
    this.showPlay();
  }
}

/** Safari lays its keyboard over the page, where other browsers make the page shorter. */
function stayAboveKeyboard(): void {
  const viewport = visualViewport;
  viewport?.addEventListener("resize", () => {
    if (viewport.scale > 1.01) return;
    document.body.style.height = `${viewport.height}px`;
    scrollTo(0, 0);
  });
}

async function start(): Promise<void> {
  allowSound();
  stayAboveKeyboard();
  byId("about").addEventListener("click", showAbout);
  const [player] = await Promise.all([openPlayerFolder(), compile()]);
  await new Page(player).followAddress();
}

start().then(
  () => byId("loading").remove(),
  (error: unknown) => {
    byId("loading").textContent = `turbosnake cannot start in this browser: ${causeOf(error)}`;
  },
);
