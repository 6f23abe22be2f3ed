// An agent's frames that have come and are not yet past.
import type { Frame } from "./protocol";

export class FrameQueue {
  private frames: Frame[] = [];

  get newest(): number | undefined {
    return this.frames.at(-1)?.time;
  }

  add(frame: Frame): void {
    this.frames.push(frame);
  }

  /** A hidden page draws nothing, so this is called as frames come. */
  dropBefore(time: number): void {
    while ((this.frames[1]?.time ?? Infinity) <= time) this.frames.shift();
  }

  /** The frames on either side of a time, and how far it is from the first to the second. */
  around(time: number): [Frame, Frame, number] | undefined {
    const index = this.frames.findLastIndex((frame) => frame.time <= time);
    const before = this.frames[index];
    const after = this.frames[index + 1] ?? before;
    return before && after && [before, after, (time - before.time) / (after.time - before.time || Infinity)];
  }
}
