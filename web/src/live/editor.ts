// A text box with line numbers, which marks faults at their lines and lists them below.
import { button, element } from "../dom";
import { type Diagnostic, placeOf } from "../report";

export class Editor {
  readonly root = element("div", "editor");
  private readonly input = element("textarea");
  /** An unseen copy of the text behind the box. It wraps alike, so it can carry numbers and marks. */
  private readonly lines = element("div", "lines");
  private readonly faults = element("div", "faults");

  constructor(onSend: () => void) {
    const { input } = this;
    input.ariaLabel = "Text, FML or BML";
    input.placeholder = "Type something to say, or paste FML or BML. Enter sends.";
    input.autocapitalize = "off";
    this.lines.ariaHidden = "true";
    this.faults.role = "alert";
    input.addEventListener("input", () => this.refresh());
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || event.shiftKey) return;
      if (!event.ctrlKey && !event.metaKey && !this.isSentence) return;
      event.preventDefault();
      onSend();
    });
    this.root.append(element("div", "box", element("div", "paper", this.lines, input)), this.faults);
    this.refresh();
  }

  get text(): string {
    return this.input.value;
  }

  set text(text: string) {
    this.input.value = text;
    this.refresh();
  }

  focus(): void {
    this.input.focus();
  }

  /** Get ready for the next sentence, and leave this one to be sent again or corrected. */
  selectSentence(): void {
    if (this.isSentence && document.activeElement === this.input) this.input.select();
  }

  /** Show faults until the text changes. `owns` says which of them are about this text. */
  mark(diagnostics: Diagnostic[], owns: (diagnostic: Diagnostic) => boolean = () => false): void {
    for (const row of this.lines.querySelectorAll("[class]")) row.removeAttribute("class");
    const notes = diagnostics.map((diagnostic) => {
      const { severity, line, message } = diagnostic;
      const row = line !== null && owns(diagnostic) ? this.lines.children[line - 1] : undefined;
      row?.classList.add(severity);
      if (row)
        return note(
          severity,
          button("place", `Line ${line}`, () => this.goTo(row)),
          message,
        );
      return note(severity, owns(diagnostic) ? "" : element("code", "", placeOf(diagnostic)), message);
    });
    this.faults.replaceChildren(...notes);
    this.lines.querySelector("[class]")?.scrollIntoView({ block: "nearest" });
  }

  private get isCode(): boolean {
    return /^\s*(<|\{|\[\s*\{|-\s+\w+:|instructions:)/.test(this.text);
  }

  private get isSentence(): boolean {
    return !this.isCode && !this.text.includes("\n");
  }

  private refresh(): void {
    const texts = this.text.split("\n");
    const rows = [...this.lines.children];
    texts.forEach((text, index) => {
      const row = rows[index] ?? this.lines.appendChild(element("div"));
      if (row.textContent !== text) row.textContent = text;
    });
    for (const row of rows.slice(texts.length)) row.remove();
    this.root.classList.toggle("code", this.isCode);
    this.input.spellcheck = !this.isCode;
    this.mark([]);
  }

  private goTo(row: Element): void {
    const before = [...this.lines.children].indexOf(row);
    const start = this.text.split("\n", before).reduce((sum, text) => sum + text.length + 1, 0);
    this.input.focus({ preventScroll: true });
    this.input.setSelectionRange(start, start + row.textContent.length);
    row.scrollIntoView({ block: "nearest" });
  }
}

export function note(severity: string, place: Node | string, message: string): HTMLElement {
  return element("p", `fault ${severity}`, place, message);
}
