// The reports of requests that follow one another with no rest, as one report.
import type { Member, Report, Signal, Span } from "../report";
import type { Answer, Feedback, Prediction } from "./protocol";

/** After a rest this long, the next request begins a new report. */
const REST_S = 1;
const MAX_PARTS = 32;

interface Part {
  prediction: Prediction;
  /** When it was cut off, or else its end. */
  until: number;
}

export class Chronicle {
  private parts: Part[] = [];
  private count = 0;

  /** The server's time of the report's 0. */
  get origin(): number {
    return this.parts[0]?.prediction.origin ?? 0;
  }

  get end(): number {
    return Math.max(...this.parts.map(({ until }) => until));
  }

  /** With its times counted from this time of the server. */
  reportFrom(origin: number): Report {
    const duration = Math.max(this.end - origin, 0);
    const lists = { words: [], intentions: [], signals: [], events: [], diagnostics: [] };
    const whole: Report = { duration, fps: 0, character: "", seed: 0, ...lists };
    this.parts.forEach((part, index) => {
      // Each part counts its ids from 1 again.
      append(whole, part, origin, this.count > 1 ? `${this.count - this.parts.length + index + 1}:` : "");
    });
    return whole;
  }

  /** True if the feedback has changed it. */
  follow(feedback: Feedback | Answer): boolean {
    if (feedback.event === "prediction") this.add(feedback);
    else if (feedback.event === "end" && feedback.status !== "completed")
      this.cut(feedback.request, feedback.time);
    else return false;
    return true;
  }

  private add(prediction: Prediction): void {
    if (prediction.anew) this.cut(prediction.request, prediction.origin);
    if (prediction.origin > this.end + REST_S) this.clear();
    const part = { prediction, until: prediction.origin + prediction.report.duration };
    this.parts = [...this.parts, part].slice(-MAX_PARTS);
    this.count++;
  }

  /** One request, or all. */
  cut(request: string | undefined, time: number): void {
    for (const part of this.parts) {
      if (!request || part.prediction.request === request) part.until = Math.min(part.until, time);
    }
  }

  clear(): void {
    this.parts = [];
    this.count = 0;
  }
}

/** What several agents have done with no rest between, on one clock. `origin` is the server's time of its 0. */
export function latestOf(chronicles: [name: string, Chronicle][]): {
  origin: number;
  end: number;
  cast: Member[];
} {
  const last = Math.max(...chronicles.map(([, { origin }]) => origin));
  const recent = chronicles.filter(([, { end }]) => end + REST_S >= last);
  const origin = Math.min(last, ...recent.map(([, each]) => each.origin));
  const cast = recent.map(([name, each]) => ({ name, report: each.reportFrom(origin) }));
  return { origin, end: Math.max(...recent.map(([, { end }]) => end)), cast };
}

function append(whole: Report, { prediction, until }: Part, origin: number, prefix: string): void {
  const { report } = prediction;
  const length = until - prediction.origin;
  const moved = (time: number): number => Math.min(time, length) + prediction.origin - origin;
  const begun = <Item extends Span>(items: Item[]): Item[] =>
    items
      .filter(({ start }) => start < length)
      .map((item) => ({ ...item, start: moved(item.start), end: moved(item.end) }));
  for (const word of begun(report.words)) whole.words.push(word);
  for (const item of begun(report.intentions)) whole.intentions.push({ ...item, id: prefix + item.id });
  for (const event of report.events) whole.events.push({ ...event, time: moved(event.time) });
  for (const signal of report.signals) {
    const points = Object.entries(signal.sync);
    if ((signal.sync.start ?? 0) >= length) continue;
    const wasCut = length < report.duration - 1e-3 && points.some(([, time]) => time > length);
    const fate: Partial<Signal> =
      wasCut && signal.status !== "dropped"
        ? { status: "shortened", reason: "Its request was cut off." }
        : {};
    whole.signals.push({
      ...signal,
      ...fate,
      id: prefix + signal.id,
      intention: signal.intention && prefix + signal.intention,
      sync: Object.fromEntries(points.map(([name, time]) => [name, moved(time)])),
    });
  }
}
