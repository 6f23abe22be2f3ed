// The sound device: its clock, and the agent's audio laid end to end on it.
import { fromBase64 } from "../dom";
import type { Sound } from "./protocol";

/** The earlier samples that cubic interpolation needs. */
const OVERLAP = 3;
/** No device lags more; a browser that says so is wrong. */
const MAX_LATENCY_S = 0.6;
/** Browsers take a moment to start a sound device, even where they allow it. */
const START_MS = 400;
const GESTURES = ["pointerup", "keydown"];
/** A busy page may ask this late what was played. */
const LEVELS_KEPT_S = 20;

/** Autoplay rules allow sound from the first click or key anywhere in the page. */
export function wakeOnGesture(context: AudioContext, signal: AbortSignal): void {
  const wake = (): void => void context.resume().catch(() => undefined);
  for (const type of GESTURES) document.addEventListener(type, wake, { signal, capture: true });
}

/** The root of the mean square. */
export function levelOf(samples: Float32Array): number {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}

export class Speaker {
  private readonly context = new AudioContext();
  private readonly volume = new GainNode(this.context);
  private readonly sources = new Set<AudioBufferSourceNode>();
  /** The end of the last piece of each voice. */
  private readonly tails = new Map<string, { end: number; samples: Float32Array }>();
  private readonly closing = new AbortController();
  private levels: { when: number; level: number }[] = [];
  private starting = true;
  private silenced = false;

  /** `onChange` is called when `blocked` or `muted` may have changed. */
  constructor(private readonly onChange: () => void) {
    const { signal } = this.closing;
    this.volume.connect(this.context.destination);
    this.context.addEventListener("statechange", onChange, { signal });
    wakeOnGesture(this.context, signal);
    setTimeout(() => {
      this.starting = false;
      if (!signal.aborted) onChange();
    }, START_MS);
  }

  get running(): boolean {
    return this.context.state === "running";
  }

  get blocked(): boolean {
    return !this.running && !this.starting;
  }

  get muted(): boolean {
    return this.silenced;
  }

  set muted(muted: boolean) {
    this.silenced = muted;
    this.volume.gain.value = muted ? 0 : 1;
    this.onChange();
  }

  /** The earliest time at which a sound can still start. Without sound, the page's own clock stands in. */
  get now(): number {
    return this.running ? this.context.currentTime : performance.now() / 1000;
  }

  /** The time of what reaches the ear now, which over Bluetooth is long before `now`. */
  get heard(): number {
    const { now, context } = this;
    if (!this.running) return now;
    const { contextTime = 0, performanceTime = 0 } = context.getOutputTimestamp();
    const smooth = contextTime + (performance.now() - performanceTime) / 1000;
    const plausible = performanceTime > 0 && Math.abs(now - smooth) < MAX_LATENCY_S;
    return plausible ? Math.min(smooth, now) : now - (context.outputLatency || 0);
  }

  wake(): void {
    if (!this.running) this.context.resume().catch(() => undefined);
  }

  /** Play a piece `offset` seconds after its own time, unless that is past. `voice` names another agent, whom `silence` spares. */
  play(sound: Sound, offset: number, voice = ""): void {
    if (!this.running) return;
    const { context } = this;
    const { sampleRate } = context;
    const { first, samples } = this.resample(sound, sampleRate, voice);
    const when = (first + Math.round(offset * sampleRate)) / sampleRate;
    if (when < this.now || samples.length === 0) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(this.volume);
    source.onended = () => this.sources.delete(source);
    source.start(when);
    if (!voice) this.sources.add(source);
    this.levels = this.levels.filter((earlier) => earlier.when > this.now - LEVELS_KEPT_S);
    if (!this.muted) this.levels.push({ when, level: levelOf(samples) });
  }

  /** The highest level that was played between two ages, in seconds. */
  loudest(oldest: number, newest: number): number {
    const { now } = this;
    const between = this.levels.filter(({ when }) => now - oldest <= when && when <= now - newest);
    return Math.max(0, ...between.map(({ level }) => level));
  }

  silence(): void {
    for (const source of this.sources) source.stop();
    this.sources.clear();
    this.levels = this.levels.filter(({ when }) => when <= this.now);
  }

  close(): void {
    this.closing.abort();
    void this.context.close();
  }

  /** The browser would resample each piece by itself, and click at every joint. */
  private resample(
    sound: Sound,
    rate: number,
    voice: string,
  ): { first: number; samples: Float32Array<ArrayBuffer> } {
    const bytes = new DataView(fromBase64(sound.data).buffer);
    const start = Math.round(sound.time * sound.rate);
    const end = start + bytes.byteLength / 2;
    const given = new Float32Array(OVERLAP + end - start);
    const tail = this.tails.get(voice);
    if (tail?.end === start) given.set(tail.samples);
    for (let index = 0; index < end - start; index++) {
      given[OVERLAP + index] = bytes.getInt16(2 * index, true) / 32768;
    }
    this.tails.set(voice, { end, samples: given.slice(-OVERLAP) });
    const first = Math.ceil((start * rate) / sound.rate);
    const samples = new Float32Array(Math.ceil((end * rate) / sound.rate) - first);
    return { first, samples: samples.map((_, n) => cubic(given, ((first + n) * sound.rate) / rate - start)) };
  }
}

/** Catmull-Rom through four samples from `place` on, between the middle two. */
function cubic(samples: Float32Array, place: number): number {
  const index = Math.floor(place);
  const t = place - index;
  const at = (step: number): number => samples[index + step] ?? 0;
  const [a, b, c, d] = [at(0), at(1), at(2), at(3)];
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}
