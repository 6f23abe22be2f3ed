// Finds the visitor's speech in a microphone's sound, of which it keeps nothing but levels.
import { levelOf } from "../session/speaker";
import { Background } from "./background";
import type { Block } from "./tap";
import type { ListeningState } from "./types";

/** Speech is 10 dB above the background, and above -48 dB. */
const ABOVE_BACKGROUND = 3;
const LEAST_LEVEL = 0.004;
/** A knock or a click is shorter. */
const ONSET_S = 0.18;
/** Longer than the silence of a consonant. */
const PAUSE_S = 0.35;
const END_S = 1.2;

/** The agent's voice may reach the microphone this late, the device's delays and the room's included. */
const ECHO_S = 0.6;
const ABOVE_ECHO = 2.5;
/** Below this level the agent is silent. */
const AUDIBLE = 0.01;
/** The share of the agent's level that comes back is taken from the last three seconds of its speech. */
const [LEAST_SHARES, MOST_SHARES] = [12, 75];
const USUAL_SHARE = 0.85;
/** What stays above the echo for longer is learned as echo: the loudspeaker may have been turned up. */
const DOUBLE_TALK_S = 1.5;

export class Microphone {
  private readonly background = new Background();
  private state: ListeningState = "idle";
  private shares: number[] = [];
  private loudFor = 0;
  private silentFor = 0;
  private spokenFor = 0;

  /** `played` gives the agent's highest level between two ages, in seconds. */
  constructor(
    private readonly played: (oldest: number, newest: number) => number,
    private readonly changed: (state: ListeningState, before: ListeningState) => void,
  ) {}

  take({ samples, seconds, age }: Block): void {
    const level = levelOf(samples);
    const agent = this.played(age + ECHO_S, age);
    const noise = Math.max(ABOVE_BACKGROUND * this.background.follow(level), LEAST_LEVEL);
    const isLoud = level > Math.max(noise, ABOVE_ECHO * this.echoShare * agent);
    this.loudFor = isLoud
      ? Math.min(this.loudFor + seconds, ONSET_S)
      : Math.max(this.loudFor - seconds / 2, 0);
    this.silentFor = isLoud ? 0 : this.silentFor + seconds;
    this.spokenFor = this.state === "idle" ? 0 : this.spokenFor + seconds;
    if (agent > AUDIBLE && (!isLoud || this.spokenFor > DOUBLE_TALK_S)) {
      this.shares = [...this.shares, level / agent].slice(-MOST_SHARES);
    }
    if (this.loudFor >= ONSET_S) this.enter("speaking");
    else if (this.silentFor >= END_S) this.end();
    else if (this.silentFor >= PAUSE_S && this.state === "speaking") this.enter("paused");
  }

  end(): void {
    this.enter("idle");
  }

  /** Until it is known, all of the agent's sound is taken to come back. */
  private get echoShare(): number {
    const sorted = this.shares.toSorted((a, b) => a - b);
    return sorted.length < LEAST_SHARES ? 1 : (sorted[Math.floor(USUAL_SHARE * sorted.length)] ?? 1);
  }

  private enter(state: ListeningState): void {
    const before = this.state;
    this.state = state;
    if (state !== before) this.changed(state, before);
  }
}
