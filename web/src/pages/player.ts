// The page of one performance (greta/export/player.py).
import { button, element, embeddedData } from "../dom";
import { Captions } from "../player/captions";
import { FOLLOWING, followParent } from "../player/cue";
import { Player } from "../player/player";
import type { Member, Report } from "../report";
import type { ModelEntry } from "../stage/models";
import { Inspector } from "../timeline/inspector";
import { Timeline, type TimelineListener } from "../timeline/timeline";

const { name, view, background, models, ...given } = embeddedData() as {
  name: string;
  view: string;
  background: string;
  models: ModelEntry[];
} & ({ report: Report } | { cast: [Member, ...Member[]] });
const cast: [Member, ...Member[]] = "cast" in given ? given.cast : [{ name: "", report: given.report }];
const [{ report }] = cast;
const speakers = cast.map(({ name, report: { words, events } }) => ({ name, words, events }));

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
const captions = new Captions(speakers);
const player = new Player({ background, fps: report.fps }, (time) => {
  timeline.setTime(time);
  captions.setTime(time);
});

const captionSwitch = captions.toggle("Captions (C)");
if (speakers.some(({ words }) => words.length > 0)) player.transport.root.append(captionSwitch);
Object.assign(player.keys, { c: () => captionSwitch.click(), escape: () => inspector.close() });

const characters = cast.map((each) => each.name || each.report.character).join(", ");
const heading = element("header", "card", element("h1", "", name), element("span", "", characters));
const warnings = report.diagnostics.length;
if (warnings > 0) {
  const label = warnings === 1 ? "1 warning" : `${warnings} warnings`;
  heading.append(button("warnings", label, () => inspector.list(report.diagnostics)));
}

player.viewport.root.append(heading, captions.root);
document.body.append(player.viewport.root, player.transport.root, timeline.root, inspector.root);
timeline.show(cast);
player.clock.span = { start: 0, end: report.duration };
player.viewport.setView(view);
const isFollowing = location.hash === FOLLOWING;
document.body.classList.toggle("following", isFollowing);
void player.load(models, speakers).then(() => isFollowing && followParent(player.clock));
