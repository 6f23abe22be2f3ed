// The element's voice and microphone, tapped for as long as it is in the page.
import type { Session } from "../session/session";
import { Microphone } from "./microphone";
import { checkSource, prepareTaps, Tap } from "./tap";
import type { ListeningState, Pieces, SoundSource } from "./types";
import { Voice } from "./voice";

const NAMES = ["voice", "microphone"] as const;
type Name = (typeof NAMES)[number];

export interface InputListener {
  speak(pieces: Pieces): Promise<unknown>;
  visitor: (state: ListeningState, before: ListeningState) => void;
  fail: (message: string) => void;
}

export class Inputs {
  readonly sources: Record<Name, SoundSource | null> = { voice: null, microphone: null };
  private readonly taps: Partial<Record<Name, { tap: Tap; reader: Voice | Microphone }>> = {};
  private session: Session | undefined;

  constructor(private readonly listener: InputListener) {}

  set(name: Name, source: SoundSource | null): void {
    checkSource(name, source);
    const reader = this.taps[name]?.reader;
    if (source === this.sources[name]) return reader instanceof Voice ? reader.resume() : undefined;
    this.sources[name] = source;
    this.restart(name);
  }

  attach(session: Session | undefined): void {
    this.session = session;
    for (const name of NAMES) this.restart(name);
  }

  /** The connection has changed, or the element's `muted`. */
  refresh(): void {
    const { session, taps } = this;
    if (!session) return;
    const { isOpen } = session.connection;
    // A voice is not lost with the server, or with a tap that fails.
    if (taps.voice) taps.voice.tap.audible = !session.speaker.muted && !(isOpen && taps.voice.tap.isOpen);
    if (!isOpen) taps.voice?.reader.end();
    else prepareTaps(session.api.base).catch(() => undefined); // A tap that needs it reports the fault.
    for (const { tap } of isOpen ? Object.values(taps) : []) {
      if (!tap.isOpen) void tap.open(session.api.base).then(() => tap.isOpen && this.refresh());
    }
  }

  interrupt(): void {
    const [source, reader] = [this.sources.voice, this.taps.voice?.reader];
    const pauses = source instanceof HTMLMediaElement && !source.srcObject;
    if (pauses) source.pause();
    if (reader instanceof Voice) reader.interrupt(pauses);
  }

  private restart(name: Name): void {
    const { session, listener } = this;
    const [source, before] = [this.sources[name], this.taps[name]];
    delete this.taps[name];
    before?.tap.close();
    before?.reader.end();
    if (!source || !session) return;
    session.speaker.wake(); // An open microphone lifts the autoplay rules.
    const reader =
      name === "voice"
        ? new Voice((pieces) => this.speak(session, pieces))
        : new Microphone((oldest, newest) => session.speaker.loudest(oldest, newest), listener.visitor);
    const tap = new Tap(source, (block) => session.connection.isOpen && reader.take(block), listener.fail);
    this.taps[name] = { tap, reader };
    this.refresh();
  }

  private speak(session: Session, pieces: Pieces): void {
    this.listener.speak(pieces).catch((error: Error) => {
      // A lost connection has an event of its own.
      if (session.connection.isOpen) this.listener.fail(error.message);
    });
  }
}
