// The page of one performance (greta/export/player.py).
import { button, element, embeddedData } from "../dom";
import { Captions } from "../player/captions";
import { FOLLOWING, followParent } from "../player/cue";
import { Player } from "../player/player";
import type { Report } from "../report";
import { Inspector } from "../timeline/inspector";
import { Timeline, type TimelineListener } from "../timeline/timeline";

const { name, view, background, report } = embeddedData() as {
  name: string;
  view: string;
  background: string;
  report: Report;
};

const listener: TimelineListener = {
  seek: (time) => player.clock.seek(time),
  select(bar) {
    timeline.highlight(bar);
    inspector.explain(bar);
    // The moment that shows the signal best.
    const peak = bar.points.findLast(([point]) => ["ready", "attackPeak", "stroke"].includes(point));
    if (!player.clock.playing) player.clock.seek(peak?.[1] ?? bar.start);
  },
};
const timeline = new Timeline(listener);
const inspector = new Inspector(listener, () => timeline.highlight(undefined));
const captions = new Captions(report.words);
const player = new Player({ background, fps: report.fps }, (time) => {
  timeline.setTime(time);
  captions.setTime(time);
});

const captionSwitch = captions.toggle("Captions (C)");
if (report.words.length > 0) player.transport.root.append(captionSwitch);
Object.assign(player.keys, { c: () => captionSwitch.click(), escape: () => inspector.close() });

const heading = element("header", "card", element("h1", "", name), element("span", "", report.character));
const warnings = report.diagnostics.length;
if (warnings > 0) {
  const label = warnings === 1 ? "1 warning" : `${warnings} warnings`;
  heading.append(button("warnings", label, () => inspector.list(report.diagnostics)));
}

player.viewport.root.append(heading, captions.root);
document.body.append(player.viewport.root, player.transport.root, timeline.root, inspector.root);
timeline.show(report);
player.clock.span = { start: 0, end: report.duration };
player.viewport.setView(view);
const isFollowing = location.hash === FOLLOWING;
document.body.classList.toggle("following", isFollowing);
void player.load().then(() => isFollowing && followParent(player.clock));
