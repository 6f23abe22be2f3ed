// The <greta-agent> element: a live agent in any page.
import { element } from "../dom";
import captionStyle from "../player/captions.css" with { type: "text" };
import { Api } from "../session/api";
import type { Feedback, RequestOptions } from "../session/protocol";
import type { Ending } from "../session/requests";
import { Session } from "../session/session";
import sessionStyle from "../session/session.css" with { type: "text" };
import viewportStyle from "../stage/viewport.css" with { type: "text" };
import { DEFAULT_BACKGROUND } from "../stage/views";
import ownStyle from "./element.css" with { type: "text" };
import { Inputs } from "./inputs";
import { streamTurn } from "./turn";
import type {
  AgentAttributes,
  AgentEventDetails,
  AgentMembers,
  ListeningState,
  Pieces,
  SoundSource,
} from "./types";

/** The server that this script came from. A module has no `currentScript`. */
const SCRIPT = document.currentScript ?? document.querySelector('script[src*="greta-agent.js"]');
const HOME = (SCRIPT as HTMLScriptElement | null)?.src.replace(/[^/]*(\?.*)?$/, "") || "/";
const ADDRESS = ["server", "agent", "token", "session"];
const SETTINGS = [
  "character",
  "view",
  "background",
  "muted",
  "captions",
  "alone",
] satisfies (keyof AgentAttributes)[];

/** The session's listener compiles only if each feedback has the fields that types.ts declares. */
type Declared = { [Name in Feedback["event"]]: { event: Name } & AgentEventDetails[Name] }[Feedback["event"]];

export class GretaAgent extends HTMLElement implements AgentMembers {
  static readonly observedAttributes = [...ADDRESS, ...SETTINGS];
  private readonly shadow = this.attachShadow({ mode: "open" });
  private readonly status = element("p", "status");
  private readonly fault = element("p", "status fault");
  private readonly inputs = new Inputs({
    speak: (pieces) => this.stream(pieces),
    visitor: (state, before) => this.visitorChanged(state, before),
    fail: (message) => this.report(message),
  });
  private listening: ListeningState = "idle";
  private current: Session | undefined;
  private turns = Promise.resolve();
  private interruption = new AbortController();
  private told = { connected: false, blocked: false, reason: "" };

  constructor() {
    super();
    // Unlike a <style>, this passes a page's Content-Security-Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync([viewportStyle, captionStyle, sessionStyle, ownStyle].join("\n"));
    this.shadow.adoptedStyleSheets = [sheet];
    this.status.role = "status";
    this.status.part.add("status");
    this.fault.role = "alert";
  }

  get connected(): boolean {
    return this.current?.connection.isOpen ?? false;
  }

  get blocked(): boolean {
    return this.current?.speaker.blocked ?? false;
  }

  get muted(): boolean {
    return this.hasAttribute("muted");
  }

  set muted(muted: boolean) {
    this.toggleAttribute("muted", Boolean(muted));
  }

  get voice(): SoundSource | null {
    return this.inputs.sources.voice;
  }

  set voice(source: SoundSource | null) {
    this.inputs.set("voice", source ?? null);
  }

  get microphone(): MediaStream | MediaStreamTrack | null {
    return this.inputs.sources.microphone as MediaStream | MediaStreamTrack | null;
  }

  set microphone(source: MediaStream | MediaStreamTrack | null) {
    this.inputs.set("microphone", source ?? null);
  }

  async say(text: string, options?: RequestOptions): Promise<Ending> {
    return this.session.request("say", text, options);
  }

  async perform(document: string, options?: RequestOptions): Promise<Ending> {
    return this.session.request("request", document, options);
  }

  async stream(source: Pieces | Response, options: RequestOptions = {}): Promise<Ending> {
    const { ending, sent } = streamTurn(this.session, source, options, this.turns, this.interruption.signal);
    this.turns = sent;
    return ending;
  }

  interrupt(): void {
    this.interruption.abort();
    this.interruption = new AbortController();
    this.session.interrupt();
    this.inputs.interrupt();
  }

  listen(state: ListeningState): void {
    this.listening = state;
    this.session.connection.send({ type: "listening", state });
  }

  lookAt(target: string | number[] | null = null): void {
    this.session.connection.send({ type: "gaze", target });
  }

  connectedCallback(): void {
    // What a page set before this script had loaded would hide the setters.
    for (const name of ["muted", "voice", "microphone"] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (!this.current && this.isConnected) this.open();
  }

  disconnectedCallback(): void {
    // An element that is only moved in the page goes on talking.
    queueMicrotask(() => this.isConnected || this.close());
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (!this.current || before === value) return;
    if (!ADDRESS.includes(name)) return this.apply(name);
    this.close();
    this.connectedCallback();
  }

  private get session(): Session {
    if (!this.current) throw new Error("<greta-agent> must be in the page before it is used.");
    return this.current;
  }

  private open(): void {
    const server = new URL(this.getAttribute("server") || HOME, document.baseURI);
    const site = this.getAttribute("session");
    const sessions = site ? new URL(site, document.baseURI) : undefined;
    const api = new Api(
      server,
      this.getAttribute("agent") || "main",
      this.getAttribute("token") ?? "",
      sessions,
    );
    const listener = {
      connection: (open: boolean, reason: string) => this.connectionChanged(open, reason),
      feedback: (feedback: Feedback & Declared) => this.tell(feedback.event, feedback),
      shown: () => this.tell("ready"),
      sound: () => this.soundChanged(),
    };
    this.current = new Session(api, listener, { creates: true });
    this.current.viewport.root.append(this.status, this.fault);
    this.shadow.replaceChildren(this.current.viewport.root);
    for (const name of ["view", "background", "muted", "captions", "alone"]) this.apply(name);
    this.inputs.attach(this.current);
  }

  private close(): void {
    this.inputs.attach(undefined);
    this.current?.close();
    this.current = undefined;
    this.told = { connected: false, blocked: false, reason: "" };
    this.status.textContent = "";
  }

  private apply(name: string): void {
    const { viewport, speaker, captions, connection } = this.session;
    const value = this.getAttribute(name);
    if (name === "view") viewport.setView(value || "speaker");
    if (name === "alone") this.session.company.setAlone(value !== null);
    if (name === "background") this.setBackground(value || DEFAULT_BACKGROUND);
    if (name === "muted") speaker.muted = value !== null;
    if (name === "captions") captions.root.hidden = value === null;
    if (name === "character" && value && connection.isOpen)
      connection.send({ type: "character", name: value });
  }

  private setBackground(colour: string): void {
    const isColour = CSS.supports("color", colour);
    this.session.viewport.setBackground(isColour ? colour : DEFAULT_BACKGROUND);
    const advice = "Write a CSS name such as white, a code such as #00b140, or transparent.";
    const message = isColour ? "" : `The background "${colour.slice(0, 60)}" is not a colour. ${advice}`;
    this.fault.textContent = message;
    if (!isColour) this.report(message);
  }

  private report(message: string): void {
    // Later, so that the page's scripts, or the one that has just added the element, can still listen.
    const report = (): void => this.tell("error", { message });
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", report);
    else setTimeout(report);
  }

  private connectionChanged(connected: boolean, reason: string): void {
    const before = this.told;
    this.told = { ...before, connected, reason: connected ? "" : reason || before.reason };
    this.status.textContent = connected ? "" : this.told.reason || "Reconnecting…";
    // A restarted server has forgotten the character.
    if (connected) this.apply("character");
    this.inputs.refresh();
    if (connected !== before.connected) this.tell(connected ? "connect" : "disconnect");
    if (reason && reason !== before.reason) this.tell("error", { message: reason });
  }

  private visitorChanged(state: ListeningState, before: ListeningState): void {
    // The page may have said since that the agent is thinking.
    if (this.connected && (state === "speaking" || this.listening === before)) this.listen(state);
    if (before === "idle") this.tell("speechstart");
    if (state === "idle") this.tell("speechend");
    if (state === "speaking" && this.hasAttribute("barge-in") && this.current?.speaking) {
      this.interrupt();
      this.tell("bargein");
    }
  }

  private soundChanged(): void {
    this.inputs.refresh();
    if (this.blocked === this.told.blocked) return;
    this.told.blocked = this.blocked;
    this.tell(this.blocked ? "blocked" : "unblocked");
  }

  private tell<Name extends keyof AgentEventDetails>(type: Name, detail?: AgentEventDetails[Name]): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
