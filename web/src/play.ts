import { complain, notify } from "./dom";
import { Folder } from "./folder";
import type { Files, Job, News } from "./protocol";
import { share, shareParcel, today } from "./sharing";
import { Stage } from "./stage";

export const PLAYER = "player";

/** The scores, the settings and the recordings of high scores. */
export function openPlayerFolder(): Promise<Folder> {
  return Folder.open({ id: PLAYER, name: "", open: "", arguments: "", used: 0 });
}

/** The menu and the games. */
export class Play {
  readonly stage: Stage;
  private hasStarted = false;

  constructor(
    private readonly player: Folder,
    private readonly leave: (toExamples: boolean) => void,
  ) {
    this.stage = new Stage({
      hear: (news) => this.hear(news),
      changed: (path, content) => {
        if (!path.endsWith(".lock")) player.set(path.slice(1), content);
      },
      share: (recording) => shareParcel("this game", { recording }),
      choices: () => [
        [
          "Share today's game",
          "A link to the daily maze, which is the same for everybody",
          () => share("the daily game", `daily=${today()}`),
        ],
      ],
    });
    // The game reads its files again before each change, so it adds to what other tabs have saved.
    player.onChange = (paths) => {
      const files: Files = new Map([...player.files].filter(([path]) => paths.includes(path)));
      this.stage.instance?.put("/", files);
    };
  }

  enter(): void {
    if (!this.hasStarted) this.start({ kind: "menu" });
    this.stage.focus();
  }

  start(job: Job): void {
    this.hasStarted = true;
    void this.stage.run(job, (instance) => instance.put("/", this.player.files));
  }

  private hear(news: News): void {
    if (news.kind === "chosen") {
      if (news.item === "quit") notify("To leave, close this tab. The snake will wait for you.");
      // It comes from inside the module, which must first go to sleep.
      else setTimeout(() => this.leave(news.item === "run"));
    }
    if (news.kind === "ended") {
      this.hasStarted = false;
      complain(`${news.messages[0]?.text ?? "The menu has ended."} Choose Play to start again.`);
    }
  }
}
