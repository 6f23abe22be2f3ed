// The phrase being spoken, with the words so far lit.
import { button, element, setPressed } from "../dom";
import type { Word } from "../report";

const MAX_LETTERS = 64;
/** A silence this long starts a new caption; the last one stays as long. */
const PAUSE_S = 0.6;

export class Captions {
  readonly root = element("p", "captions");
  private phrases: Word[][] = [];
  private shown: Word[] | undefined;

  constructor(words: Word[]) {
    this.root.dir = "auto";
    this.setWords(words);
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

  setWords(words: Word[]): void {
    this.phrases = [];
    for (const word of words) {
      const phrase = this.phrases.at(-1);
      if (phrase && continues(phrase, word)) phrase.push(word);
      else this.phrases.push([word]);
    }
  }

  setTime(time: number): void {
    let phrase = this.phrases.findLast(([first]) => first && first.start <= time);
    if (time > (phrase?.at(-1)?.end ?? 0) + PAUSE_S) phrase = undefined;
    if (phrase !== this.shown) {
      this.shown = phrase;
      this.root.replaceChildren(...(phrase ?? []).map((word) => element("span", "", `${word.text} `)));
    }
    phrase?.forEach((word, index) => this.root.children[index]?.classList.toggle("said", word.start <= time));
  }
}

function continues(phrase: Word[], next: Word): boolean {
  const last = phrase.at(-1) ?? next;
  const letters = [...phrase, next].reduce((sum, word) => sum + word.text.length + 1, 0);
  return letters <= MAX_LETTERS && next.start - last.end < PAUSE_S && !/[.!?…。！？]["”»)]*$/.test(last.text);
}
