// An endless sound as the agent's voice: each stretch between silences is one request.
import { levelOf } from "../session/speaker";
import { Background } from "./background";
import type { Block } from "./tap";
import type { Pieces, SoundPiece } from "./types";

/** Sound begins this many times above the background, but between -60 and -40 dB. */
const ABOVE_BACKGROUND = 3;
const [LEAST_LEVEL, SURE_LEVEL] = [0.001, 0.01];
/** Blocks from before the first loud one, so that a soft onset is kept. */
const LEAD_BLOCKS = 2;
/** Longer than most pauses between sentences. */
const END_S = 0.7;
/** A media element sounds on for a moment after it is paused. */
const PAUSING_MS = 50;

export class Voice {
  private readonly background = new Background();
  private lead: SoundPiece[] = [];
  private silentFor = Infinity;
  /** Unset in a stretch that was cut off, whose rest is dropped. */
  private turn: ReadableStreamDefaultController<SoundPiece> | undefined;
  private paused = false;
  private interruptedMs = -Infinity;

  constructor(private readonly speak: (pieces: Pieces) => void) {}

  take({ samples, rate, seconds, age }: Block): void {
    const level = levelOf(samples);
    const threshold = Math.max(ABOVE_BACKGROUND * this.background.follow(level), LEAST_LEVEL);
    const isLoud = level > Math.min(threshold, SURE_LEVEL);
    const isStale = performance.now() - 1000 * (age + seconds) < this.interruptedMs;
    if (isStale && this.paused) return;
    if (isLoud && this.silentFor >= END_S && !isStale) this.begin();
    this.silentFor = isLoud ? 0 : this.silentFor + seconds;
    this.turn?.enqueue({ sound: samples, rate });
    this.lead = [...this.lead, { sound: samples, rate }].slice(-LEAD_BLOCKS);
    if (this.silentFor >= END_S) this.end();
  }

  /** What has sounded is dropped, and unless the source was `paused`, all until its next silence. */
  interrupt(paused: boolean): void {
    this.interruptedMs = performance.now() + (paused ? PAUSING_MS : 0);
    this.paused = paused;
    this.turn = undefined; // The interruption closes it.
    this.lead = [];
    if (paused) this.end();
  }

  /** What sounds from now on is the next answer, though no silence has come since the interruption. */
  resume(): void {
    if (this.turn || this.silentFor >= END_S) return;
    this.interrupt(true);
    this.interruptedMs = performance.now();
  }

  /** The next sound begins a new request. */
  end(): void {
    this.turn?.close();
    this.turn = undefined;
    this.silentFor = Infinity;
  }

  private begin(): void {
    let own: typeof this.turn;
    const pieces = new ReadableStream<SoundPiece>({
      start: (turn) => (this.turn = own = turn),
      cancel: () => {
        if (this.turn === own) this.turn = undefined;
      },
    });
    for (const piece of this.lead) this.turn?.enqueue(piece);
    this.speak(pieces);
  }
}
