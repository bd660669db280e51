// Plays the samples that the module makes, end to end.

const RATE = 44_100;
/** Sound starts this many samples late, so that a chunk that is a little late leaves no gap. */
const DELAY = 0.05 * RATE;

let context: AudioContext | undefined;
/** The sample at which the next chunk belongs. */
let next = 0;
let rest: ReturnType<typeof setTimeout> | undefined;

/** A browser lets sound start only after the person has done something. */
export function allowSound(): void {
  const allow = () => {
    if (typeof AudioContext === "undefined") return;
    context ??= new AudioContext({ sampleRate: RATE, latencyHint: "interactive" });
    stayAwake(context);
  };
  for (const type of ["keydown", "pointerup"]) addEventListener(type, allow, { capture: true });
}

/** A context that runs costs CPU even in silence. */
function stayAwake(running: AudioContext): void {
  if (running.state !== "running") running.resume().catch(() => {});
  clearTimeout(rest);
  rest = setTimeout(() => void running.suspend(), 10_000);
}

export function play(samples: Float32Array): void {
  if (!context || samples.length === 0) return;
  stayAwake(context);
  const now = Math.round(context.currentTime * RATE);
  if (next < now) next = now + DELAY;
  // The device has stalled, and the sound would come too late.
  if (next > now + 8 * DELAY) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(next / RATE);
  next += samples.length;
}
