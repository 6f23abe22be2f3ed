// Maps the server's times to the sound device's clock, with as little delay as the network allows.
import { FrameQueue } from "./frames";
import type { Frame, Sound } from "./protocol";
import type { Speaker } from "./speaker";

/** Added to the worst recent delay: a pose needs the frame after it too. */
const CUSHION_S = 0.06;
/** A sound must be handed over this long before it starts. */
const HANDOVER_S = 0.015;
/** What comes later than this is skipped rather than waited for. */
const MAX_DELAY_S = 1;
const MEMORY_S = 4;
/** In silence, motion may run this much faster or slower to reach the right delay. */
const CATCH_UP = 0.2;
/** After an interruption, no more than this of what has arrived is still heard. */
const MAX_AFTERMATH_S = 0.2;
/** A shorter silence may lie within an answer. */
const BREATH_S = 0.3;

export class Playout {
  frames = new FrameQueue();
  private lags: { at: number; lag: number }[] = [];
  /** The device's time less the server's. It never changes under a sound that is on time. */
  private offset: number | undefined;
  private onDeviceClock = false;
  private spokenUntil = -Infinity;
  /** The same for all voices. */
  private soundsUntil = -Infinity;
  private shown = -Infinity;

  constructor(private readonly speaker: Speaker) {}

  /** The server's time of what is heard now. It never runs backwards, nor past the frames. */
  get time(): number {
    if (this.offset !== undefined && this.onDeviceClock === this.speaker.running) {
      const newest = this.frames.newest ?? -Infinity;
      this.shown = Math.max(this.shown, Math.min(this.speaker.heard - this.offset, newest));
    }
    return this.shown;
  }

  /** Whether speech is being heard, or was a moment ago. */
  get speaking(): boolean {
    return this.time < this.spokenUntil + BREATH_S;
  }

  /** `voice` names another agent than the session's own. */
  addSound(sound: Sound, voice = ""): void {
    this.speaker.play(sound, this.arrived(sound.time), voice);
    this.soundsUntil = Math.max(this.soundsUntil, sound.time);
    if (!voice) this.spokenUntil = sound.time;
  }

  addFrame(frame: Frame): void {
    const offset = this.arrived(frame.time);
    const step = CATCH_UP * (frame.time - (this.frames.newest ?? frame.time));
    this.frames.add(frame);
    const { time } = this;
    this.frames.dropBefore(time);
    if (time < this.soundsUntil + CUSHION_S) return;
    const error = this.wanted - offset;
    this.offset = offset + (error < -MAX_DELAY_S ? error : Math.min(Math.max(error, -step), step));
  }

  /** The agent was interrupted at this time. A page that is far behind skips to it. */
  cut(time: number): void {
    if (time - this.time <= MAX_AFTERMATH_S) return;
    this.speaker.silence();
    this.shown = Math.min(time, this.frames.newest ?? -Infinity);
    this.forget();
  }

  /** Drop the agent's own sound at once. It gives the server's time of the last that the device has already taken. */
  silence(): number {
    this.speaker.silence();
    this.spokenUntil = this.soundsUntil = -Infinity;
    return Math.min(this.time + this.speaker.now - this.speaker.heard, this.frames.newest ?? -Infinity);
  }

  /** The page itself was busy, so recent delays say nothing about those to come. */
  forgive(): void {
    if (this.time > this.soundsUntil + CUSHION_S) this.forget();
  }

  /** The next server may count from 0 again. */
  reset(): void {
    this.silence();
    this.frames = new FrameQueue();
    this.shown = -Infinity;
    this.forget();
  }

  private forget(): void {
    this.lags = [];
    this.offset = undefined;
  }

  private get wanted(): number {
    const lags = this.lags.map(({ lag }) => lag);
    return Math.min(Math.max(...lags), Math.min(...lags) + MAX_DELAY_S) + CUSHION_S;
  }

  /** Note how late something came, and give the offset to play it at. */
  private arrived(time: number): number {
    const { now, running } = this.speaker;
    if (running !== this.onDeviceClock) this.forget();
    this.onDeviceClock = running;
    const lag = now - time;
    this.lags = [...this.lags.filter(({ at }) => at > now - MEMORY_S), { at: now, lag }];
    this.offset ??= this.wanted;
    // Picture and sound wait together for what is late, so that no word is lost.
    if (lag + HANDOVER_S > this.offset) this.offset = Math.max(this.offset, this.wanted);
    return this.offset;
  }
}
