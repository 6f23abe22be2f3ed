// When to cut, and to whom, from who says what.
import type { InstructionEvent, Span, Word } from "../report";

export interface Speaker {
  name: string;
  words: Word[];
  /** Those of a dialogue's lines name the addressee. */
  events?: InstructionEvent[];
}

/** It lasts until the next one. People are given by their places in the cast. */
export interface Cut {
  time: number;
  kind: "wide" | "two-shot" | "over-shoulder";
  /** Who has the floor, or had it last. */
  subject: number;
  /** Whom they talk with, if the script or the words tell. */
  partner?: number;
}

interface Turn extends Span {
  speaker: number;
  words: Word[];
}

/** A longer silence ends a turn. */
const PAUSE_S = 0.7;
/** The picture comes just before the voice, on the breath. */
const LEAD_S = 0.12;
const MIN_SHOT_S = 1.2;
/** After this much silence everyone is shown again, if it lasts as long once more. */
const SILENCE_S = 1.5;
const MURMUR = /^\P{L}*(m+-?h*m+|h+u?m+|mh+|uh-?huh|u+[hm]+|[ao]h+|aha|euh|嗯)\P{L}*$/iu;
/** A listener's "I see" is no longer than this. */
const REMARK = { words: 3, seconds: 1 };
const QUESTION = /[?？]\P{L}*$/u;

export function planCuts(speakers: Speaker[]): Cut[] {
  const all = speakers.flatMap(turnsOf).sort((a, b) => a.start - b.start);
  const turns: Turn[] = [];
  for (const turn of all) if (!isListening(turn, turns, all)) turns.push(turn);
  const first = turns[0]?.speaker ?? 0;
  const second = turns.find(({ speaker }) => speaker !== first)?.speaker;
  const cuts: Cut[] = [{ time: 0, kind: "wide", subject: first, partner: second }];
  let holder: Turn | undefined;
  turns.forEach((turn, index) => {
    const [subject, time] = [turn.speaker, turn.start - LEAD_S];
    if (holder && turn.start > holder.end + 2 * SILENCE_S) cuts.push(afterSilence(holder, cuts));
    if (holder && holder.end > Math.min(turn.end, turn.start + MIN_SHOT_S)) {
      // Both talk at once, and the one who goes on longer keeps the picture.
      const [loser, winner] = holder.end > turn.end ? [turn, holder] : [holder, turn];
      const pair = { subject: winner.speaker, partner: loser.speaker };
      cuts.push({ time, kind: "two-shot", ...pair }, { time: loser.end, kind: "over-shoulder", ...pair });
      holder = winner;
      return;
    }
    const isOther = ({ speaker }: Turn): boolean => speaker !== subject;
    const [before, after] = [turns.slice(0, index).findLast(isOther), turns.slice(index).find(isOther)];
    const addressee = addresseeOf(turn, speakers);
    const partner = addressee ?? (asks(turn.words) ? (after ?? before) : (before ?? after))?.speaker;
    const last = cuts.at(-1);
    const goesOn = last?.kind === "over-shoulder" && last.subject === subject;
    const turnsAway = addressee !== undefined && addressee !== last?.partner;
    if (!goesOn || turnsAway) cuts.push({ time, kind: "over-shoulder", subject, partner });
    holder = turn;
  });
  if (holder) cuts.push(afterSilence(holder, cuts));
  return withoutShortShots(cuts);
}

function turnsOf({ words }: Speaker, speaker: number): Turn[] {
  const turns: Turn[] = [];
  for (const word of words.filter(({ text }) => !MURMUR.test(text))) {
    const turn = turns.at(-1);
    if (turn && word.start - turn.end < PAUSE_S) {
      turn.words.push(word);
      turn.end = word.end;
    } else turns.push({ speaker, start: word.start, end: word.end, words: [word] });
  }
  return turns;
}

/** A few words that answer no question, while another goes on. `before` are those that had the floor. */
function isListening({ speaker, start, end, words }: Turn, before: Turn[], all: Turn[]): boolean {
  if (words.length > REMARK.words || end - start > REMARK.seconds || asks(words)) return false;
  const held = before.findLast((other) => other.speaker !== speaker && other.start < start);
  if (!held || asks(held.words.filter((word) => word.start < start))) return false;
  return all.some((next) => next.speaker === held.speaker && next.end > end && next.start < end + SILENCE_S);
}

/** Whom the line that holds the turn's first word is said to. */
function addresseeOf({ speaker, words }: Turn, speakers: Speaker[]): number | undefined {
  const past = speakers[speaker]?.events?.filter(({ time }) => time < words[0]!.end) ?? [];
  const line = past.findLast(({ type }) => type === "speechStart");
  if (past.some(({ instruction, type }) => type === "end" && instruction === line?.instruction)) return;
  const index = speakers.findIndex(({ name }) => line?.reason === `to "${name}"`);
  return index < 0 ? undefined : index;
}

function asks(words: Word[]): boolean {
  return QUESTION.test(words.at(-1)?.text ?? "");
}

function afterSilence({ speaker, end }: Turn, before: Cut[]): Cut {
  return { time: end + SILENCE_S, kind: "wide", subject: speaker, partner: before.at(-1)?.partner };
}

/** A quick exchange is shown as a two-shot, and a cut that would come too soon waits or is left out. */
function withoutShortShots(cuts: Cut[]): Cut[] {
  const kept = cuts.slice(0, 1);
  cuts.forEach((cut, index) => {
    const last = kept.at(-1) ?? cut;
    const end = cuts[index + 1]?.time ?? Infinity;
    const time = Math.max(cut.time, last.time + MIN_SHOT_S);
    const kind = cut.kind === "over-shoulder" && end - time < MIN_SHOT_S ? "two-shot" : cut.kind;
    const isSamePair = [last.subject, last.partner].every(
      (one) => one === cut.subject || one === cut.partner,
    );
    const isInView = last.kind === "wide" || (last.kind === "two-shot" && isSamePair);
    if (index > 0 && time < end && !(kind === "two-shot" && isInView)) kept.push({ ...cut, time, kind });
  });
  return kept;
}
