// A report as lanes of bars. greta/export/lanes.py does the same for the SVG.
import type { InstructionEvent, Report, Signal, Span } from "../report";

export interface Bar extends Span {
  label: string;
  status: Signal["status"] | "";
  reason: string;
  /** Named times, in order. The stretch from one to the next is a phase. */
  points: [name: string, time: number][];
  /** The id in the document. */
  id: string;
  /** An intention's signals, or a signal's intention. */
  related: Bar[];
}

export interface Lane {
  name: string;
  /** Bars that overlap in time are on different rows. */
  rows: Bar[][];
}

const ORDER = ["words", "intentions", "instructions", "face", "gaze", "head", "gesture", "shoulder", "torso"];

export function layOut(report: Report): Lane[] {
  const lanes = new Map<string, Bar[]>(ORDER.map((name) => [name, []]));
  const add = (lane: string, label: string, points: Bar["points"], more: Partial<Bar> = {}): Bar => {
    points.sort((a, b) => a[1] - b[1]);
    const span = { start: points[0]?.[1] ?? 0, end: points.at(-1)?.[1] ?? 0 };
    const bar: Bar = { label, points, status: "", reason: "", id: "", related: [], ...span, ...more };
    append(lanes, lane, bar);
    return bar;
  };
  const ends = ({ start, end }: Span): Bar["points"] => Object.entries({ start, end });
  for (const word of report.words) add("words", word.text, ends(word));
  const intentions = new Map(
    report.intentions.map((i) => [i.id, add("intentions", i.key, ends(i), { id: i.id })]),
  );
  for (const { id, modality, name, intention, sync, status, reason } of report.signals) {
    const bar = add(modality, name || id, Object.entries(sync), { id, status, reason });
    const owner = intention === null ? undefined : intentions.get(intention);
    if (!owner) continue;
    // A signal that was dropped before it got times is shown where it was wanted.
    if (bar.points.length === 0) [bar.start, bar.end] = [owner.start, owner.end];
    bar.related.push(owner);
    owner.related.push(bar);
  }
  const instructions = new Map<string, InstructionEvent[]>();
  for (const event of report.events) append(instructions, event.instruction, event);
  for (const [id, events] of instructions) {
    const points = events.map(({ type, time }): [string, number] => [type, time]);
    const failure = events.find(({ type }) => type === "abort");
    add("instructions", id, points, failure && { status: "dropped", reason: failure.reason ?? "" });
  }
  return [...lanes]
    .filter(([, bars]) => bars.length > 0)
    .map(([name, bars]) => ({ name, rows: name === "words" ? [bars] : pack(bars) }));
}

/** How strongly the phase after a point is drawn: the stroke or apex most, the way in and out least. */
export function emphasis(point: string): "peak" | "hold" | "transit" {
  if (["strokeStart", "stroke", "attackPeak"].includes(point)) return "peak";
  return ["start", "relax"].includes(point) ? "transit" : "hold";
}

function pack(bars: Bar[]): Bar[][] {
  const rows: Bar[][] = [];
  for (const bar of bars.toSorted((a, b) => a.start - b.start)) {
    const free = rows.find((row) =>
      row.slice(-1).every((last) => last.end <= bar.start && last.start < bar.start),
    );
    if (free) free.push(bar);
    else rows.push([bar]);
  }
  return rows;
}

function append<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
