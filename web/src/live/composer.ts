// The text box with its examples, and the buttons that send and stop.
import { button, element } from "../dom";
import { icon } from "../icons";
import type { Diagnostic } from "../report";
import { faultsOf } from "../session/api";
import type { RequestOptions, Warning } from "../session/protocol";
import type { Session } from "../session/session";
import { Editor } from "./editor";
import { EXAMPLES } from "./examples";

const COMPOSITIONS = {
  "": "Default order",
  append: "After the rest",
  replace: "Replace",
  blend: "Blend",
  merge: "Merge",
};
const MAX_FAULTS = 50;

export class Composer {
  readonly root = element("section", "composer");
  private readonly editor = new Editor(() => this.submit.click());
  private readonly submit = button("tool send", icon("play"), () => this.send());
  private readonly stop = button("tool", icon("stop"), () => this.session.interrupt());
  private readonly composition = element("select");
  private readonly files = element("select", "chip");
  private sent = { id: "", text: "" };
  private faults: Diagnostic[] = [];

  constructor(private readonly session: Session) {
    const { editor, composition, files } = this;
    const chips = Object.entries(EXAMPLES).map(([name, text]) => button("chip", name, () => this.fill(text)));
    files.ariaLabel = "Example files";
    files.hidden = true;
    files.addEventListener("change", () => {
      this.fill(files.value);
      files.selectedIndex = 0;
    });
    composition.title = composition.ariaLabel = "How it joins what is running";
    composition.append(...Object.entries(COMPOSITIONS).map(([name, label]) => new Option(label, name)));
    this.submit.append("Send");
    this.submit.title = "Enter for a sentence, Ctrl+Enter for anything";
    this.stop.append("Stop");
    this.stop.title = "Esc";
    document.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !event.isComposing) this.stop.click();
    });
    this.root.append(
      element("div", "chips", element("span", "hint", "Try"), ...chips, files),
      editor.root,
      element("div", "actions", this.submit, this.stop, composition),
    );
    this.setEnabled(false);
  }

  setEnabled(enabled: boolean): void {
    this.submit.disabled = this.stop.disabled = !enabled;
  }

  offer(files: { name: string; text: string }[]): void {
    this.files.replaceChildren(
      new Option("Files…", ""),
      ...files.map(({ name, text }) => new Option(name, text)),
    );
    this.files.hidden = files.length === 0;
  }

  /** Faults of other clients' requests are shown too, but never at a line of this text. */
  warn(warning: Warning): void {
    this.show([...this.faults, warning]);
  }

  fail(error: unknown): void {
    this.show(faultsOf(error));
  }

  private show(faults: Diagnostic[]): void {
    const { id, text } = this.sent;
    this.faults = faults.slice(-MAX_FAULTS);
    const named = this.faults.map((fault) => (fault.file === id ? { ...fault, file: "" } : fault));
    this.editor.mark(named, ({ file }) => file === "" && text === this.editor.text);
  }

  private fill(text: string): void {
    this.editor.text = text;
    this.faults = [];
  }

  private send(): void {
    const { text } = this.editor;
    if (!text.trim()) return this.editor.focus();
    const id = this.session.requests.newId();
    const composition = (this.composition.value || undefined) as RequestOptions["composition"];
    this.sent = { id, text };
    this.show([]);
    this.editor.selectSentence();
    this.session.request("request", text, { id, composition }).catch((error) => {
      // The header tells of a lost connection, for as long as that is true.
      if (this.session.connection.isOpen) this.fail(error);
    });
  }
}
