// Lanes of words, intentions and signals under a ruler, with a playhead. It owns no clock.
import { button, element, setPressed } from "../dom";
import type { Member } from "../report";
import { type Bar, emphasis, layOut } from "./lanes";

/** At this scale most words fit their bars. A short performance is stretched to the full width. */
const PIXELS_PER_S = 200;
const ZOOM_STEP = 1.6;
const MIN_TICK_PX = 56;
const TICKS_S = [0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 300, 600, 1800];

export interface TimelineListener {
  seek(time: number): void;
  select(bar: Bar): void;
}

export class Timeline {
  readonly root = element("section", "timeline");
  private readonly sheet = element("div", "sheet");
  private readonly ruler = element("div", "ruler");
  private readonly playhead = element("div", "playhead");
  private buttons = new Map<Bar, HTMLElement>();
  private readonly opened = new Map<string, boolean>();
  private duration = 1;
  private scale = PIXELS_PER_S;
  private time = 0;
  private dragging = false;

  constructor(private readonly listener: TimelineListener) {
    this.root.ariaLabel = "Timeline";
    this.root.append(this.sheet);
    this.sheet.addEventListener("pointerdown", (event) => {
      const target = event.target as HTMLElement;
      // A finger on the lanes scrolls them; on the ruler it scrubs.
      if (!target.matches(event.pointerType === "touch" ? ".ruler" : ".ruler, .row")) return;
      this.dragging = true;
      this.sheet.setPointerCapture(event.pointerId);
      this.scrub(event);
    });
    this.sheet.addEventListener("pointermove", (event) => this.scrub(event));
    this.sheet.addEventListener("lostpointercapture", () => (this.dragging = false));
    new ResizeObserver(() => this.drawTicks()).observe(this.root);
  }

  show(cast: Member[]): void {
    this.duration = Math.max(...cast.map(({ report }) => report.duration), 0.01);
    this.buttons = new Map();
    const zoom = element(
      "div",
      "name zoom",
      button("", "−", () => this.zoom(1 / ZOOM_STEP), "Zoom out"),
      button("", "+", () => this.zoom(ZOOM_STEP), "Zoom in"),
    );
    const lanes = cast.flatMap((member) => this.drawLanes(member));
    this.sheet.replaceChildren(element("div", "lane top", zoom, this.ruler), ...lanes, this.playhead);
    this.root.hidden = lanes.length === 0;
    this.setScale(this.scale);
  }

  /** Move the playhead, and scroll to it if it has left the view. */
  setTime(time: number): void {
    this.time = time;
    this.playhead.style.setProperty("--at", String(time / this.duration));
    const x = (time / this.duration) * this.ruler.offsetWidth;
    const { scrollLeft } = this.root;
    if (!this.dragging && (x < scrollLeft || x > scrollLeft + 0.9 * this.visibleWidth)) {
      this.root.scrollLeft = x - 0.1 * this.visibleWidth;
    }
  }

  /** Mark one bar and those related to it, or none. */
  highlight(chosen: Bar | undefined): void {
    for (const [bar, node] of this.buttons) {
      setPressed(node, bar === chosen);
      node.classList.toggle("related", chosen?.related.includes(bar) ?? false);
    }
  }

  private get visibleWidth(): number {
    return this.root.clientWidth - (this.sheet.offsetWidth - this.ruler.offsetWidth);
  }

  /** Among several, each one's lanes start folded under their name, except the first: the words. */
  private drawLanes(member: Member): HTMLElement[] {
    const lanes = layOut(member.report).map(({ name, rows }) => {
      const track = element("div");
      for (const bars of rows) {
        const row = track.appendChild(element("div", "row"));
        for (const bar of bars) row.append(this.drawBar(bar));
      }
      const lane = element("div", "lane", element("div", "name", name), track);
      lane.dataset.lane = name;
      return lane;
    });
    if (!member.name) return lanes;
    const group = element("section", "member");
    const fold = (isOpen: boolean): void => {
      this.opened.set(member.name, isOpen);
      heading.ariaExpanded = String(isOpen);
      for (const lane of lanes.slice(1)) lane.hidden = !isOpen;
    };
    const heading = button("", element("bdi", "", member.name), () => fold(heading.ariaExpanded !== "true"));
    group.ariaLabel = member.name;
    group.append(element("h2", "", heading), ...lanes);
    fold(this.opened.get(member.name) ?? false);
    return [group];
  }

  private drawBar(bar: Bar): HTMLElement {
    const node = button(`bar ${bar.status}`, element("span", "label", bar.label), () =>
      this.listener.select(bar),
    );
    node.title = bar.status ? `${bar.label} (${bar.status})` : bar.label;
    const start = Math.min(Math.max(bar.start, 0), this.duration);
    const length = Math.max(Math.min(bar.end, this.duration) - start, 1e-6);
    place(node, start / this.duration, length / this.duration);
    if (bar.points.length > 2 && bar.status !== "dropped") {
      bar.points.forEach(([name, time], index) => {
        const phase = element("i", `${emphasis(name)} ${name === "stroke" ? "stroke" : ""}`);
        place(phase, (time - start) / length, ((bar.points[index + 1]?.[1] ?? time) - time) / length);
        node.prepend(phase);
      });
    }
    this.buttons.set(bar, node);
    return node;
  }

  private drawTicks(): void {
    const scale = this.ruler.offsetWidth / this.duration;
    const step = TICKS_S.find((seconds) => seconds * scale >= MIN_TICK_PX) ?? this.duration;
    this.ruler.replaceChildren();
    for (let index = 0; index * step < this.duration; index++) {
      const tick = element("span", "", `${Number((index * step).toFixed(1))} s`);
      place(tick, (index * step) / this.duration, 0);
      this.ruler.append(tick);
    }
  }

  private zoom(factor: number): void {
    this.setScale(Math.min((this.ruler.offsetWidth / this.duration) * factor, 10 * PIXELS_PER_S));
  }

  private setScale(scale: number): void {
    this.scale = scale;
    this.sheet.style.setProperty("--length", `${this.duration * scale}px`);
    this.drawTicks();
    this.setTime(this.time);
  }

  private scrub(event: PointerEvent): void {
    if (!this.dragging) return;
    const { left, width } = this.ruler.getBoundingClientRect();
    this.listener.seek(((event.clientX - left) / width) * this.duration);
  }
}

function place(node: HTMLElement, start: number, length: number): void {
  node.style.left = `${100 * start}%`;
  node.style.width = `${100 * length}%`;
}
