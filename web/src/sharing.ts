// Links and saved pages: making them, and reading the one that this page was opened with.

import { button, byId, download, el, field, sheet } from "./dom";
import { type Parcel, pack, unpack } from "./parcel";

/** Chats and mail cut longer links short. */
const LONGEST_LINK = 64_000;

/** The page as it came, before the script has changed it. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

export type Shared = Parcel & { daily?: string };

export const today = (): string => new Date().toISOString().slice(0, 10);

/** What the address holds, or else what the page was saved with. */
export async function sharedWithPage(): Promise<Shared | undefined> {
  const fragment = location.hash.slice(1) || byId("shared").textContent;
  if (!fragment) return undefined;
  const [kind, value] = fragment.split("=");
  if (kind === "daily") return { daily: value ?? today() };
  if (kind === "program" || kind === "recording") return unpack(value ?? "");
  if (kind === "play" || kind === "write") return undefined;
  throw new Error("The link is damaged: it holds no program, recording or daily game.");
}

/** After this, a reload opens the person's own work. */
export function setFragment(fragment: "play" | "write"): void {
  try {
    history.replaceState(null, "", `#${fragment}`);
  } catch {
    // A page that is embedded in another may have no address of its own.
  }
}

export async function shareParcel(name: string, parcel: Parcel): Promise<void> {
  share(name, `${parcel.recording ? "recording" : "program"}=${await pack(parcel)}`);
}

export function share(name: string, fragment: string): void {
  const link = `${location.href.split("#")[0]}#${fragment}`;
  const save = button("Save as page", () => savePage(name, fragment));
  const aboutPage =
    "One file that opens on this, with no network. Send it, or embed it in an article.";
  sheet(
    `Share ${name}`,
    el("h3", {}, "As a link"),
    ...(link.length <= LONGEST_LINK
      ? linkRows(link)
      : [el("p", {}, "This is too large for a link.")]),
    el("h3", {}, "As a page"),
    el("p", {}, aboutPage),
    el("div", { class: "row" }, save),
  );
}

function linkRows(link: string): HTMLElement[] {
  const text = field("Link", { readonly: "", value: link });
  text.addEventListener("focus", () => text.select());
  const about = el(
    "p",
    { role: "status" },
    location.protocol === "file:"
      ? "This page is a file on your computer, so the link works only here. For others, save it as a page."
      : "All of it is in the link itself. Nothing is uploaded.",
  );
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      about.textContent = "The link is copied.";
    } catch {
      text.focus();
      about.textContent = "The browser does not let this page copy. The link is selected for you.";
    }
  };
  const row = el("div", { class: "row" }, text, button("Copy", copy, { class: "primary" }));
  // It fails when the person cancels.
  const send = () => navigator.share({ url: link }).catch(() => {});
  if ("share" in navigator && location.protocol !== "file:") row.append(button("Send…", send));
  return [row, about];
}

function savePage(name: string, fragment: string): void {
  const page = pristine.cloneNode(true) as HTMLElement;
  page.querySelector("#shared")?.replaceChildren(fragment);
  page.querySelector("title")?.replaceChildren(`${name} - turbosnake`);
  download(`${name}.html`, `<!doctype html>\n${page.outerHTML}`);
}
