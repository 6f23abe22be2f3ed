// The button that gives the agent a natural voice, and takes it back (greta/server/voice_routes.py).
import { button, element } from "../dom";
import type { Api } from "../session/api";

interface VoiceState {
  natural: boolean;
  /** Null where the user has named a voice, or the language has no default. */
  offer: { megabytes: number; licence: string } | null;
  may_write: boolean;
  step: string;
  share: number | null;
  fault: string;
}

const POLL_MS = 300;

export class VoiceSwitch {
  readonly root = element("div", "voice");
  private readonly toggle = button("tool", "", () => this.ask(this.natural ? "DELETE" : "PUT"));
  private readonly about = element("span", "hint");
  private readonly bar = element("progress");
  private readonly fault = element("p", "fault");
  private natural = false;
  private asked = 0;
  private timer: number | undefined;

  constructor(
    private readonly api: Api,
    private readonly agent: string,
  ) {
    this.root.ariaLive = "polite";
    this.bar.ariaLabel = "Progress";
    this.root.hidden = true;
    this.root.append(this.toggle, this.about, this.bar, this.fault);
  }

  ask(method = "GET"): void {
    const number = ++this.asked;
    clearTimeout(this.timer);
    this.api.json<VoiceState>(`voice?agent=${encodeURIComponent(this.agent)}`, method).then(
      (state) => number === this.asked && this.show(state),
      // Someone who is not the owner is refused from the start, and so never sees any of this.
      (error: Error) => (this.fault.textContent = error.message),
    );
  }

  private show({ natural, offer, may_write, step, share, fault }: VoiceState): void {
    this.natural = natural;
    this.root.hidden = !natural && !offer;
    this.toggle.hidden = !may_write;
    this.toggle.disabled = step !== "";
    this.toggle.textContent = natural ? "Back to eSpeak" : "Use a natural voice";
    const invitation = may_write
      ? `Installs Piper and a voice of ${offer?.megabytes} MB. Licence: ${offer?.licence}.`
      : "For a natural voice, run: greta voices --natural";
    this.about.textContent = step || (natural ? "Piper speaks." : invitation);
    this.bar.hidden = !step;
    if (share === null) this.bar.removeAttribute("value");
    else this.bar.value = share;
    this.fault.textContent = natural ? "" : fault;
    if (step) this.timer = setTimeout(() => this.ask(), POLL_MS);
  }
}
