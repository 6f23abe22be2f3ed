// A stage that fills its box on a page, with view buttons, drag to turn, and wheel or pinch to zoom.
import { button, element, setPressed } from "../dom";
import { Avatar } from "./avatar";
import { NoWebGL, Stage } from "./stage";

const LABELS = { face: "Face", upper: "Upper body", full: "Full", hands: "Hand", scene: "Scene" };
const RADIANS_PER_PX = 0.008;

export class Viewport {
  readonly root = element("div", "viewport");
  avatar: Avatar | undefined;
  readonly canvas = element("canvas");
  private readonly notice = element("p", "notice", "Loading…");
  private readonly buttons = new Map<string, HTMLElement>();
  private readonly views = element("nav", "views");
  private readonly resizes = new ResizeObserver(() => this.fit());
  private loads = 0;
  private isClear = false;
  stage: Stage | undefined;
  private view = "upper";

  /** `onChange` asks the owner to call `draw`. */
  constructor(
    background: string,
    private readonly onChange: () => void,
  ) {
    for (const [view, label] of Object.entries(LABELS)) {
      this.buttons.set(
        view,
        button("", label, () => this.setView(view)),
      );
    }
    this.views.append(...this.buttons.values());
    this.setBackground(background);
    this.root.append(this.canvas, this.notice);
    this.canvas.addEventListener("webglcontextrestored", onChange);
    this.listenToPointers();
  }

  /** The digits choose a view. */
  get keys(): Record<string, () => void> {
    return Object.fromEntries(
      Object.keys(LABELS).map((view, index) => [index + 1, () => this.setView(view)]),
    );
  }

  /** Show a GLB in place of any other, or say why it cannot be shown. Of overlapping calls, the last wins. */
  async load(glb: Promise<ArrayBuffer | undefined>, advice = "Export the page again."): Promise<void> {
    const turn = ++this.loads;
    try {
      const bytes = await glb;
      if (turn !== this.loads) return;
      const stage = (this.stage ??= new Stage(this.canvas));
      const avatar = await Avatar.load(bytes ?? new ArrayBuffer(0));
      if (turn !== this.loads) return;
      stage.show((this.avatar = avatar));
      this.buttons.get("scene")?.toggleAttribute("hidden", avatar.props.isEmpty());
      this.notice.remove();
      if (!this.root.contains(this.canvas)) this.root.prepend(this.canvas);
      if (!this.root.contains(this.views)) this.root.append(this.views);
      this.fit();
      this.resizes.observe(this.root);
    } catch (error) {
      if (turn !== this.loads) return;
      this.avatar = undefined;
      this.canvas.remove();
      this.root.append(this.notice);
      this.notice.role = "alert";
      this.notice.textContent =
        error instanceof NoWebGL
          ? "The character cannot be shown: this browser has no WebGL 2. Turn on its graphics " +
            "acceleration, or use another browser. The rest of the page still works."
          : `The character could not be loaded (${String(error)}). ${advice}`;
    }
  }

  /** Any CSS colour, which may be transparent. */
  setBackground(colour: string): void {
    this.root.style.backgroundColor = colour;
    this.isClear = /^(transparent|rgba\(.*, 0\))$/.test(this.root.style.backgroundColor);
  }

  /** For a page that goes on without this viewport. */
  dispose(): void {
    this.loads++;
    this.resizes.disconnect();
    this.stage?.dispose();
    this.root.remove();
  }

  setView(view: string): void {
    this.view = view;
    for (const [name, node] of this.buttons) setPressed(node, name === view.split(":")[0]);
    this.stage?.camera.release();
    this.onChange();
  }

  /** Draw the avatar's present pose. True while the camera still glides. */
  draw(elapsed: number): boolean {
    if (this.stage) this.stage.floor.visible = !this.isClear;
    return this.stage?.draw(this.view, elapsed) ?? false;
  }

  private fit(): void {
    const density = Math.min(devicePixelRatio, 2);
    const pixels = (length: number): number => Math.max(1, Math.round(length * density));
    this.stage?.resize(pixels(this.root.clientWidth), pixels(this.root.clientHeight));
    this.onChange();
  }

  private listenToPointers(): void {
    const { canvas } = this;
    const held = new Map<number, PointerEvent>();
    const nudge = (yaw: number, pitch: number, zoom: number): void => {
      this.stage?.camera.nudge(yaw, pitch, zoom);
      this.onChange();
    };
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      held.set(event.pointerId, event);
    });
    canvas.addEventListener("lostpointercapture", (event) => held.delete(event.pointerId));
    canvas.addEventListener("pointermove", (now) => {
      const before = held.get(now.pointerId);
      if (!before) return;
      held.set(now.pointerId, now);
      const other = [...held.values()].find((event) => event !== now);
      if (other) nudge(0, 0, distance(before, other) / distance(now, other));
      else nudge((before.x - now.x) * RADIANS_PER_PX, (now.y - before.y) * RADIANS_PER_PX, 1);
    });
    canvas.addEventListener("wheel", (event) => nudge(0, 0, Math.exp(event.deltaY / 800)), { passive: true });
    canvas.addEventListener("dblclick", () => this.setView(this.view));
  }
}

function distance(a: PointerEvent, b: PointerEvent): number {
  return Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
}
