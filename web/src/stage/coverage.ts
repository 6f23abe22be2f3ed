// The shot that a view calls for at each time, among several people.
import type { Avatar } from "./avatar";
import { type Cut, planCuts, type Speaker } from "./cuts";
import * as group from "./group-views";
import { ALONE, frame, type Framing, parseView, turned } from "./views";

/** Someone who has gone this far has a new place, and the next shot is set up for that. */
const MOVED_M = 0.5;
const TURNED_RAD = 0.9;
/** Objects no higher hide nobody, so a wide view need not cut them away. */
const FURNITURE_M = 1.3;

export interface Shot {
  framing: Framing;
  /** The camera does not glide to it. */
  isCut: boolean;
  /** Those who would block it, and are left out as on a film set. */
  hidden: Avatar[];
}

export class Coverage {
  /** Whether the views of one person stay on the first, as on the page of a live agent. */
  hasHost = false;
  private names: string[] = [];
  private cuts: Cut[] = [];
  /** Where everyone was when the cameras were set up. */
  private placed: group.Spot[] = [];
  private last = { view: "", setUp: "", hidden: [] as Avatar[] };

  /** In the order of the avatars. */
  setSpeakers(speakers: Speaker[]): void {
    this.names = speakers.map(({ name }) => name);
    this.cuts = planCuts(speakers);
  }

  /** Set the cameras up for the present poses. */
  place(avatars: Avatar[]): void {
    this.placed = avatars.map(group.spotOf);
    this.last.setUp = "";
  }

  /** `spots` are where the avatars are now. A shot that `standsAlone` owes nothing to the one before. */
  shot(view: string, avatars: Avatar[], spots: group.Spot[], time: number, standsAlone: boolean): Shot {
    const { subject: asked, angle, who } = parseView(view);
    const cut = this.cuts.findLast((each) => each.time <= time) ?? this.cuts[0];
    const named = who ? this.names.indexOf(who) : this.hasHost && !(asked in ALONE) ? 0 : -1;
    const kind = asked === "speaker" ? (named < 0 && cut ? cut.kind : "over-shoulder") : asked;
    const subject = Math.min(named < 0 ? (cut?.subject ?? 0) : named, avatars.length - 1);
    const partner = this.partnerOf(subject, named < 0 ? cut?.partner : undefined);
    const everyone = avatars.map((_, index) => index);
    const pair = kind === "two-shot" ? [subject, partner].sort((a, b) => a - b) : [subject, partner];
    const isOfPair = kind === "two-shot" || kind === "over-shoulder";
    const shown = kind === "wide" || kind === "scene" ? everyone : isOfPair ? pair : [subject];
    const setUp = `${kind} ${shown.join()}`;
    const isNew = setUp !== this.last.setUp || standsAlone;
    // The wide view keeps its bearing, so that a walk looks like a walk.
    if (isNew && asked !== "wide")
      this.placed = spots.map((spot, index) => settled(this.placed[index], spot));
    const framing = this.frame(kind, avatars, spots, subject, partner);
    turned(framing, angle);
    const isSingle = kind === "over-shoulder" && framing.clear === undefined;
    const blocks = (index: number): boolean =>
      !(isSingle ? [subject] : shown).includes(index) && group.isInTheWay(spots[index]!, framing);
    const keeps = !isNew && view === this.last.view;
    this.last = {
      view,
      setUp,
      hidden: keeps ? this.last.hidden : avatars.filter((_, index) => blocks(index)),
    };
    return { framing, isCut: isNew, hidden: this.last.hidden };
  }

  private frame(
    kind: string,
    avatars: Avatar[],
    spots: group.Spot[],
    subject: number,
    partner: number,
  ): Framing {
    const [first, second] = [Math.min(subject, partner), Math.max(subject, partner)];
    const side = group.sideOf(this.placed[first]!, this.placed[second]!);
    switch (kind) {
      case "wide": {
        const framing = group.frameWide(spots, group.bestYaw(this.placed));
        const hasWalls = avatars.some(({ props }) => props.max.y > FURNITURE_M);
        return hasWalls ? framing : { ...framing, clear: Infinity };
      }
      case "two-shot":
        return group.frameTwo(spots[first]!, spots[second]!, side);
      case "over-shoulder":
        return group.frameOverShoulder(
          { ...spots[subject]!, heading: this.placed[subject]!.heading },
          spots[partner]!,
          subject === first ? side : -side,
        );
      default:
        return frame(kind, avatars[subject]!, avatars);
    }
  }

  /** The one whom the words tell, else the nearest. */
  private partnerOf(subject: number, told: number | undefined): number {
    if (told !== undefined && told !== subject && told < this.placed.length) return told;
    const distances = this.placed.map((spot, index) =>
      index === subject ? Infinity : group.apart(spot, this.placed[subject]!),
    );
    return distances.indexOf(Math.min(...distances));
  }
}

function settled(before: group.Spot | undefined, now: group.Spot): group.Spot {
  const stays = before && group.apart(before, now) < MOVED_M;
  return stays && Math.cos(now.heading - before.heading) > Math.cos(TURNED_RAD) ? before : now;
}
