// The timeline of what the agent is doing, which stays to be studied when it has finished.
import { element } from "../dom";
import { type Chronicle, latestOf } from "../session/chronicle";
import { Inspector } from "../timeline/inspector";
import { Timeline, type TimelineListener } from "../timeline/timeline";

export class RunningTimeline {
  readonly root = element("div", "running");
  private readonly listener: TimelineListener = {
    seek: () => undefined, // A live agent cannot be wound back.
    select: (bar) => {
      this.timeline.highlight(bar);
      this.inspector.explain(bar);
    },
  };
  private readonly timeline = new Timeline(this.listener);
  readonly inspector = new Inspector(this.listener, () => this.timeline.highlight(undefined));
  private shown = NaN;
  private span = { origin: 0, end: 0 };

  constructor() {
    this.timeline.root.hidden = true;
    const hint = "Words, intentions and movements appear here as they are performed.";
    this.root.append(this.timeline.root, element("p", "hint", hint));
  }

  refresh(chronicles: [name: string, Chronicle][]): void {
    const { cast, ...span } = latestOf(chronicles);
    this.span = span;
    this.timeline.show(cast);
    this.shown = NaN;
  }

  setTime(time: number): void {
    const { origin, end } = this.span;
    const at = Math.max(Math.min(time, end) - origin, 0);
    // Once the playhead rests, the user may scroll away from it.
    if (at !== this.shown) this.timeline.setTime((this.shown = at));
  }
}
