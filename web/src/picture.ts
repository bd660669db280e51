import { el } from "./dom";
import type { Frame } from "./protocol";

/** Below this width a program's text is enlarged, as far as its lines allow. */
const PHONE_WIDTH = 600;
const FEWEST_COLUMNS = 40;
const DEBUGGER_FOOT_ROWS = 8;
const CELL = { width: 9, height: 16 };
/** The canvas is no larger than this many pixels, which would be slow. */
const MOST_PIXELS = 5_000_000;

/**
 * The screen's pixels on the page. They are enlarged by a whole number, and the browser smooths the
 * rest of the way, so that they are sharp and even at any size.
 */
export class Picture {
  readonly canvas = el("canvas", { "aria-hidden": "true", width: "0", height: "0" });
  private readonly source = el("canvas");
  private image = new ImageData(1, 1);
  private frame: Frame | undefined;
  /** The columns and rows that a program's text has reached. */
  private used: { columns: number; rows: number } | undefined;
  private keepsWidth = false;
  private isPaintDue = false;

  constructor(private readonly room: HTMLElement) {}

  clear(): void {
    this.frame = undefined;
    this.used = undefined;
    this.canvas.hidden = true;
  }

  setFrame(frame: Frame): void {
    this.frame = frame;
    this.used = undefined;
    [this.source.width, this.source.height] = frame.size;
    this.image = new ImageData(...frame.size);
    this.canvas.hidden = false;
    this.fit();
  }

  /** The columns never get fewer, or the text would jump. */
  followText(columns: number, rows: number): void {
    this.used = { columns: Math.max(columns + 1, this.used?.columns ?? FEWEST_COLUMNS), rows };
    this.fit();
  }

  /** While a phone's keyboard takes the room, the debugger stays legible, with its program's screen in view. */
  keepWidth(keepsWidth: boolean): void {
    this.keepsWidth = keepsWidth;
    this.fit();
  }

  draw(pixels: Uint32Array, area: Uint32Array): void {
    const [left = 0, top = 0, right = 0, bottom = 0] = area;
    const target = new Uint32Array(this.image.data.buffer);
    for (let y = top; y < bottom; y++) {
      const start = y * this.image.width;
      for (let at = start + left; at < start + right; at++) {
        const rgb = pixels[at] ?? 0;
        target[at] = 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >>> 16);
      }
    }
    const context = this.source.getContext("2d");
    context?.putImageData(this.image, 0, 0, left, top, right - left, bottom - top);
    this.paintSoon();
  }

  fit(): void {
    const { clientWidth, clientHeight } = this.room;
    if (!this.frame || clientWidth === 0) return;
    const { size, shape, zoom } = this.frame;
    let scale = Math.min(clientWidth / shape[0], clientHeight / shape[1], zoom ?? Infinity);
    const aboveMessage = { columns: Infinity, rows: shape[1] / CELL.height - DEBUGGER_FOOT_ROWS };
    const wanted = this.keepsWidth ? aboveMessage : this.used;
    const enlarged = clientWidth < PHONE_WIDTH ? wanted : undefined;
    if (enlarged) scale = clientWidth / Math.min(shape[0], enlarged.columns * CELL.width);
    const [width, height] = [Math.floor(shape[0] * scale), Math.floor(shape[1] * scale)];
    Object.assign(this.canvas.style, { width: `${width}px`, height: `${height}px` });
    this.room.classList.toggle("enlarged", enlarged !== undefined);
    if (enlarged) this.room.scrollTop = (enlarged.rows + 1) * CELL.height * scale - clientHeight;

    const most = Math.max(1, Math.floor(Math.sqrt(MOST_PIXELS / (size[0] * size[1]))));
    const whole = (shown: number, pixels: number) =>
      pixels * Math.min(most, Math.max(1, Math.ceil((shown * devicePixelRatio) / pixels - 0.02)));
    const [across, down] = [whole(width, size[0]), whole(height, size[1])];
    if (this.canvas.width !== across || this.canvas.height !== down) {
      [this.canvas.width, this.canvas.height] = [across, down];
      this.paint();
    }
  }

  private paintSoon(): void {
    if (this.isPaintDue) return;
    this.isPaintDue = true;
    requestAnimationFrame(() => {
      this.isPaintDue = false;
      this.paint();
    });
  }

  private paint(): void {
    const context = this.canvas.getContext("2d", { alpha: false });
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.source, 0, 0, this.canvas.width, this.canvas.height);
  }
}
