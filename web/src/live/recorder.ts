// Has the server record what the agent does, and downloads that in any format.
import { button, element, saveFile, setPressed } from "../dom";
import { icon } from "../icons";
import type { Api } from "../session/api";

/** Those of greta/export/formats.py. */
const FORMATS = {
  html: "HTML page",
  mp4: "MP4 video",
  webm: "WebM video",
  mov: "ProRes video",
  glb: "GLB model",
  bvh: "BVH body",
  arkit: "ARKit face",
  csv: "CSV joints",
  wav: "WAV sound",
  fap: "FAP face",
  bap: "BAP body",
  json: "JSON report",
  svg: "SVG timeline",
};
/** The server stops by itself then. */
const MAX_S = 600;

export class Recorder {
  readonly root = element("div", "recorder");
  private readonly label = element("span", "", "Record");
  private readonly toggle = button("tool record", icon("record"), () => this.run(this.toggle, this.press));
  private readonly format = element("select");
  private readonly save = button("tool", "Download", () => this.run(this.save, this.download));
  private readonly take = element("div", "take", this.format, this.save);
  private timer: number | undefined;

  constructor(
    private readonly api: Api,
    private readonly onFault: (error: unknown) => void,
  ) {
    this.format.ariaLabel = "Format";
    this.format.append(...Object.entries(FORMATS).map(([name, label]) => new Option(label, name)));
    this.toggle.append(this.label);
    this.take.hidden = true;
    this.root.append(this.toggle, this.take);
  }

  private run(pressed: HTMLButtonElement, action: () => Promise<void>): void {
    pressed.disabled = true;
    void action()
      .catch(this.onFault)
      .finally(() => (pressed.disabled = false));
  }

  private readonly press = (): Promise<void> => (this.timer === undefined ? this.start() : this.stop());

  private async start(): Promise<void> {
    await this.api.fetch(`${this.api.agent}/recording`, "POST");
    const began = performance.now();
    const tick = (): void => {
      const seconds = Math.floor((performance.now() - began) / 1000);
      this.label.textContent = `Finish ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      if (seconds >= MAX_S) this.toggle.click();
    };
    this.timer = setInterval(tick, 250);
    this.take.hidden = true;
    setPressed(this.toggle, true);
    tick();
  }

  private async stop(): Promise<void> {
    clearInterval(this.timer);
    this.timer = undefined;
    this.label.textContent = "Record";
    setPressed(this.toggle, false);
    await this.api.fetch(`${this.api.agent}/recording/stop`, "POST");
    this.take.hidden = false;
  }

  /** Fetched first, so that a refusal is shown here and not saved as the file. */
  private readonly download = async (): Promise<void> => {
    this.save.textContent = "Making…";
    try {
      const answer = await this.api.fetch(`${this.api.agent}/recording?format=${this.format.value}`);
      const name = answer.headers.get("Content-Disposition")?.split('"')[1] ?? "recording";
      saveFile(await answer.blob(), name);
    } finally {
      this.save.textContent = "Download";
    }
  };
}
