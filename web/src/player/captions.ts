// The phrases being spoken, with the words so far lit, and among several with their speakers' names.
import { button, element, setPressed } from "../dom";
import type { Word } from "../report";
import type { Speaker } from "../stage/cuts";

const MAX_LETTERS = 64;
/** A silence this long starts a new caption; the last one stays as long. */
const PAUSE_S = 0.6;

interface Phrase {
  name: string;
  start: number;
  words: Word[];
}

export class Captions {
  readonly root = element("p", "captions");
  /** For each speaker. */
  private phrases: Phrase[][] = [];
  private shown = new Map<Phrase, HTMLElement[]>();

  constructor(speakers: Speaker[]) {
    this.root.dir = "auto";
    this.setSpeakers(speakers);
  }

  /** A button that hides them and shows them again. */
  toggle(label: string): HTMLButtonElement {
    const show = (shown: boolean): void => {
      this.root.hidden = !shown;
      setPressed(toggle, shown);
    };
    const toggle = button("toggle", "CC", () => show(this.root.hidden !== false), label);
    show(true);
    return toggle;
  }

  setSpeakers(speakers: Speaker[]): void {
    this.phrases = speakers.map(({ name, words }) => {
      const phrases: Phrase[] = [];
      for (const word of words) {
        const phrase = phrases.at(-1);
        if (phrase && continues(phrase.words, word)) phrase.words.push(word);
        else phrases.push({ name, start: word.start, words: [word] });
      }
      return phrases;
    });
  }

  /** Those who talk at once have a line each, in the order in which they began. */
  setTime(time: number): void {
    const shown = this.phrases
      .flatMap((own) => own.findLast(({ start }) => start <= time) ?? [])
      .filter(({ words }) => time <= (words.at(-1)?.end ?? 0) + PAUSE_S)
      .sort((a, b) => a.start - b.start);
    if (shown.length !== this.shown.size || shown.some((phrase) => !this.shown.has(phrase))) {
      this.shown = new Map(shown.map((p) => [p, p.words.map(({ text }) => element("span", "", `${text} `))]));
      const lines = [...this.shown].flatMap(([{ name }, spans], index) => [
        ...(index > 0 ? [element("br")] : []),
        ...(name ? [element("b", "", `${name}: `)] : []),
        ...spans,
      ]);
      this.root.replaceChildren(...lines);
    }
    for (const [{ words }, spans] of this.shown) {
      words.forEach((word, index) => spans[index]?.classList.toggle("said", word.start <= time));
    }
  }
}

function continues(phrase: Word[], next: Word): boolean {
  const last = phrase.at(-1) ?? next;
  const letters = [...phrase, next].reduce((sum, word) => sum + word.text.length + 1, 0);
  return letters <= MAX_LETTERS && next.start - last.end < PAUSE_S && !/[.!?…。！？]["”»)]*$/.test(last.text);
}
