// What the visitor did not hear because this page interrupted. The server may be seconds ahead, and all
// that it sent before it learned of the interruption is stale.
import type { Answer, End, Feedback } from "./protocol";

/** By this time after the server's answer its voice has faded, and no streamed sound can have begun. */
const AFTERMATH_S = 0.19;
/** The mouth closes this fast, and is given back as fast. */
const CLOSING_S = 0.1;

interface Running {
  start: number;
  words: { text: string; start: number }[];
  stoppedAt?: number;
}

export class Interruptions {
  private readonly running = new Map<string, Running>();
  /** The spans of the server's time that had sound. */
  private sounds: { start: number; end: number }[] = [];
  /** The id of the latest interruption, until the server has answered it. */
  private awaited: string | undefined;
  private stoppedAt = -Infinity;
  private staleUntil = -Infinity;
  private pressedMs = -Infinity;

  /** The page interrupts, at this time of the server. */
  begin(id: string, time: number): void {
    // Nothing has been heard since one that is still unanswered.
    if (!this.awaited) [this.stoppedAt, this.pressedMs] = [time, performance.now()];
    this.awaited = id;
    this.staleUntil = Infinity;
    for (const request of this.running.values()) request.stoppedAt ??= this.stoppedAt;
  }

  /** The server's time of what was last heard, given how far the page has come. */
  heardUntil(time: number): number {
    return this.awaited ? this.stoppedAt : time;
  }

  /** Whether this is the answer, after which only new requests come. A refusal is one too. */
  answered(feedback: Feedback | Answer): boolean {
    if (feedback.request !== this.awaited) return false;
    this.awaited = undefined;
    this.staleUntil = feedback.time + AFTERMATH_S;
    return true;
  }

  /** Note feedback as it arrives. */
  follow(feedback: Feedback): void {
    if (feedback.event !== "prediction" && feedback.event !== "start") return;
    const request = this.running.get(feedback.request) ?? { start: feedback.time, words: [] };
    this.running.set(feedback.request, request);
    if (this.awaited) request.stoppedAt ??= this.stoppedAt;
    if (feedback.event !== "prediction") return;
    if (request.stoppedAt === undefined) this.staleUntil = Math.min(this.staleUntil, feedback.time + 1e-3);
    if (feedback.anew) request.words = request.words.filter(({ start }) => start < feedback.origin);
    for (const { text, start } of feedback.report.words) {
      request.words.push({ text, start: feedback.origin + start });
    }
  }

  /** Whether a sound may be played. */
  admit(start: number, seconds: number): boolean {
    const [end, last] = [start + seconds, this.sounds.at(-1)];
    if (end <= this.staleUntil) return false;
    if (last && start - last.end < seconds / 2) last.end = end;
    else this.sounds = [...(this.running.size > 0 ? this.sounds : []), { start, end }];
    return true;
  }

  /** Whether it tells of a moment of its request that was not heard. */
  isStale({ request, time }: Feedback): boolean {
    return time > (this.running.get(request)?.stoppedAt ?? Infinity);
  }

  /** A request's end as the visitor had it: the server may have completed what was cut off here. */
  ended(end: End): End {
    const request = this.running.get(end.request);
    this.running.delete(end.request);
    const time = request?.stoppedAt ?? Infinity;
    if (!request || end.time <= time) return end;
    const started = request.start <= time;
    // The server has counted to the page's time if it was this page that ended the request.
    if (end.status === "interrupted" && !this.awaited && time >= 0) return { ...end, started };
    const words = request.words.filter(({ start }) => start < time).sort((a, b) => a.start - b.start);
    const spans = this.sounds.map((span) => Math.min(span.end, time) - Math.max(span.start, request.start));
    const played = spans.reduce((sum, seconds) => sum + Math.max(seconds, 0), 0);
    return {
      ...end,
      status: end.status === "completed" ? "interrupted" : end.status,
      started,
      last_word: words.at(-1)?.text ?? null,
      spoken: words.map(({ text }) => text).join(" "),
      heard: Math.min(played, end.heard),
    };
  }

  /** How far the face is held at rest in the picture for this time, from 0 to 1. */
  stillness(time: number): number {
    const closing = (performance.now() - this.pressedMs) / 1000;
    return Math.max(Math.min(closing / CLOSING_S, 1 + (this.staleUntil - time) / CLOSING_S, 1), 0);
  }

  /** The next server may count from 0 again. */
  reset(): void {
    this.running.clear();
    this.sounds = [];
    this.awaited = undefined;
    this.staleUntil = -Infinity;
  }
}
