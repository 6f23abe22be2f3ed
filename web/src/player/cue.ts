// What the page of an experiment's conditions tells each player in it, so that they run together.
import type { Clock } from "./clock";

/** The address of a player that shows only its picture, and follows its parent page. */
export const FOLLOWING = "#following";

export interface Cue {
  time: number;
  playing: boolean;
  speed: number;
  muted: boolean;
}

/** Tell the parent page the performance's length, and follow its cues from then on. */
export function followParent(clock: Clock): void {
  window.addEventListener("message", ({ source, data }: MessageEvent<Cue>) => {
    if (source !== window.parent) return;
    clock.sound.muted = data.muted;
    clock.setSpeed(data.speed);
    clock.seek(data.time);
    clock.play(data.playing && data.time < clock.span.end);
  });
  window.parent.postMessage(clock.span.end, "*"); // A page that is opened from a file has no origin.
}
