// A card that says why a signal was chosen, moved or dropped, or lists a run's warnings.
import { button, element } from "../dom";
import { type Diagnostic, placeOf } from "../report";
import type { Bar } from "./lanes";
import type { TimelineListener } from "./timeline";

export class Inspector {
  readonly root = element("aside", "inspector card");

  constructor(
    private readonly listener: TimelineListener,
    private readonly onClose: () => void,
  ) {
    this.root.hidden = true;
    this.root.ariaLive = "polite";
  }

  explain(bar: Bar): void {
    const points = bar.points.map(([name, time]) => {
      const content = element("span", "", name, " ", element("b", "", time.toFixed(2)));
      return button("chip", content, () => this.listener.seek(time));
    });
    const related = bar.related.map((other) =>
      button(`chip ${other.status}`, other.label, () => this.listener.select(other)),
    );
    this.open(
      bar.label,
      element("p", "facts", element("span", `status ${bar.status}`, bar.status), element("code", "", bar.id)),
      element("p", "reason", bar.reason),
      ...section(bar.status ? "Serves the intention" : "Shown by", related),
      ...section("Seconds", points),
    );
  }

  list(diagnostics: Diagnostic[]): void {
    const notes = diagnostics.map((each) =>
      element("p", "", element("code", "", placeOf(each)), " ", each.message),
    );
    this.open("Warnings", element("div", "", ...notes));
  }

  close(): void {
    this.root.hidden = true;
    this.onClose();
  }

  private open(title: string, ...content: Node[]): void {
    const close = button("close", "×", () => this.close(), "Close");
    this.root.replaceChildren(close, element("h2", "", title), ...content);
    this.root.hidden = false;
  }
}

function section(title: string, chips: Node[]): Node[] {
  return chips.length > 0 ? [element("h3", "", title), element("div", "chips", ...chips)] : [];
}
