// A viewport, a clock and its controls, for the GLB and sound embedded in the page.
import { embeddedFile } from "../dom";
import type { Speaker } from "../stage/cuts";
import { type ModelEntry, readModels } from "../stage/models";
import { Viewport } from "../stage/viewport";
import { Clock } from "./clock";
import { Transport } from "./transport";

export class Player {
  readonly clock = new Clock(() => this.redraw());
  readonly viewport: Viewport;
  readonly transport: Transport;
  /** What each key does; a page may add its own. */
  readonly keys: Record<string, (event: KeyboardEvent) => void>;
  private requested = false;
  private lastDrawn: number | undefined;

  /** `onTime` is called with each picture. */
  constructor(
    look: { background: string; fps: number },
    private readonly onTime: (time: number) => void = () => undefined,
  ) {
    this.viewport = new Viewport(look.background, () => this.redraw());
    // #rrggbbaa: a page that has this one in a frame shows through.
    document.documentElement.classList.toggle("see-through", look.background.length > "#rrggbb".length);
    this.transport = new Transport(this.clock, look.fps);
    this.keys = { ...this.transport.keys, ...this.viewport.keys };
    document.addEventListener("keydown", (event) => this.press(event));
  }

  async load(models: ModelEntry[] = [{ file: "model" }], speakers: Speaker[] = []): Promise<void> {
    const wav = await embeddedFile("sound");
    if (wav) this.clock.sound.src = URL.createObjectURL(new Blob([wav], { type: "audio/wav" }));
    await this.viewport.load(readModels(models, embeddedFile));
    this.viewport.coverage.setSpeakers(speakers);
    this.redraw();
    document.body.dataset.loaded = "";
  }

  /** Pictures are drawn only while something changes, so a paused page costs no battery. */
  private redraw(): void {
    document.body.dataset.drawing = "";
    if (!this.requested) requestAnimationFrame((now) => this.draw(now));
    this.requested = true;
  }

  private draw(now: number): void {
    this.clock.advance();
    this.requested = false;
    for (const avatar of this.viewport.avatars) avatar.seek(this.clock.time);
    const gliding = this.viewport.draw((now - (this.lastDrawn ?? now - 16)) / 1000, this.clock.time);
    this.transport.refresh();
    this.onTime(this.clock.time);
    const moving = gliding || this.clock.playing;
    this.lastDrawn = moving ? now : undefined;
    if (moving) this.redraw();
    else delete document.body.dataset.drawing;
  }

  private press(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const action = this.keys[event.key.toLowerCase()];
    const taken =
      target.matches("input:not([type=range]), textarea") ||
      (target.matches("button") && event.key === " ") ||
      (target.matches("select") && ["ArrowUp", "ArrowDown"].includes(event.key));
    if (!action || taken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(event);
  }
}
