// The samples of a MediaStream, a track or a media element, in blocks of 40 ms.
import { wakeOnGesture } from "../session/speaker";
import type { SoundSource } from "./types";

export interface Block {
  samples: Float32Array;
  rate: number;
  seconds: number;
  /** How many seconds ago it ended: a busy page gets its blocks late. */
  age: number;
}

/** A media element can be tied to one context, once and for good, so these outlive any agent. */
let shared: AudioContext | undefined;
const tied = new WeakMap<HTMLMediaElement, MediaElementAudioSourceNode>();
let processor: Promise<void> | undefined;

/** Fetch the script of the audio thread. Done early, it lets a voice be followed from its first sample. */
export function prepareTaps(server: URL): Promise<void> {
  if (!isSecureContext) {
    return Promise.reject(
      new Error("Browsers let only pages from https or localhost read a stream's sound."),
    );
  }
  if (!shared) void (shared = new AudioContext()).suspend();
  const script = new URL("greta-agent-tap.js", server);
  return (processor ??= shared.audioWorklet.addModule(script).catch(() => {
    processor = undefined;
    throw new Error(`${script.href} did not load. A Content-Security-Policy must allow it in script-src.`);
  }));
}

export function checkSource(name: string, source: unknown): void {
  const kinds = [MediaStream, MediaStreamTrack, HTMLMediaElement];
  if (source === null || kinds.some((kind) => source instanceof kind)) return;
  throw new TypeError(`The ${name} must be a MediaStream, a MediaStreamTrack, a media element or null.`);
}

export class Tap {
  private readonly context = (shared ??= new AudioContext());
  private readonly input = new GainNode(this.context);
  private readonly direct = new GainNode(this.context, { gain: 0 });
  private readonly closing = new AbortController();
  private node: AudioWorkletNode | undefined;
  private wiring = new AbortController();

  /** A media element is silent for as long as it is tapped. */
  constructor(
    private readonly source: SoundSource,
    private readonly take: (block: Block) => void,
    private readonly fail: (message: string) => void,
  ) {
    const { context } = this;
    const { signal } = this.closing;
    this.input.connect(this.direct).connect(context.destination);
    wakeOnGesture(context, signal);
    void context.resume();
    if (source instanceof HTMLMediaElement)
      source.addEventListener("loadstart", () => this.wire(), { signal });
    this.wire();
  }

  get isOpen(): boolean {
    return this.node !== undefined;
  }

  /** Whether the sound goes straight to the loudspeaker. */
  set audible(audible: boolean) {
    this.direct.gain.value = audible ? 1 : 0;
  }

  close(): void {
    this.closing.abort();
    this.wiring.abort();
    this.input.disconnect();
    this.direct.disconnect();
    if (!this.node) return;
    this.node.port.onmessage = null;
    this.node.port.postMessage("close");
  }

  /** Begin to give blocks. */
  async open(server: URL): Promise<void> {
    const { context } = this;
    try {
      await prepareTaps(server);
    } catch (error) {
      return this.fail((error as Error).message);
    }
    if (this.closing.signal.aborted || this.node) return;
    const mono = { numberOfOutputs: 0, channelCount: 1, channelCountMode: "explicit" } as const;
    this.node = new AudioWorkletNode(context, "greta-tap", mono);
    this.node.port.onmessage = ({ data }: MessageEvent<{ samples: Float32Array; time: number }>) => {
      const { sampleRate: rate, currentTime } = context;
      const { samples, time } = data;
      this.take({ samples, rate, seconds: samples.length / rate, age: currentTime - time });
    };
    this.input.connect(this.node);
  }

  /** Again whenever an element gets another source, or a stream another track. */
  private wire(): void {
    this.wiring.abort();
    this.wiring = new AbortController();
    const { source } = this;
    const { signal } = this.wiring;
    if (source instanceof MediaStreamTrack) return this.wireStream(new MediaStream([source]), signal);
    if (source instanceof MediaStream) return this.wireStream(source, signal);
    if (source.srcObject instanceof MediaStream) {
      // Chromium would give only silence for such an element. WebRTC clients unmute theirs now and then.
      const { muted } = source;
      source.muted = true;
      source.addEventListener("volumechange", () => (source.muted = true), { signal });
      signal.addEventListener("abort", () => (source.muted = muted));
      this.wireStream(source.srcObject, signal);
    } else if (source.src || source.currentSrc) this.wireElement(source, signal);
  }

  private wireStream(stream: MediaStream, signal: AbortSignal): void {
    for (const type of ["addtrack", "removetrack"])
      stream.addEventListener(type, () => this.wire(), { signal });
    for (const track of stream.getAudioTracks()) {
      const mediaStream = new MediaStream([track]);
      // Chromium decodes a remote track only while a media element plays it.
      const player = new Audio();
      player.muted = true;
      player.srcObject = mediaStream;
      player.play().catch(() => undefined);
      const node = new MediaStreamAudioSourceNode(this.context, { mediaStream });
      node.connect(this.input);
      signal.addEventListener("abort", () => {
        node.disconnect();
        player.srcObject = null;
      });
    }
  }

  private wireElement(mediaElement: HTMLMediaElement, signal: AbortSignal): void {
    const { context } = this;
    const file = new URL(mediaElement.src || mediaElement.currentSrc);
    if (file.protocol.startsWith("http") && file.origin !== origin && mediaElement.crossOrigin === null) {
      return this.fail(`The sound from ${file.origin} cannot be read. Give its element crossorigin.`);
    }
    try {
      const node = tied.get(mediaElement) ?? new MediaElementAudioSourceNode(context, { mediaElement });
      tied.set(mediaElement, node);
      node.disconnect();
      node.connect(this.input);
      signal.addEventListener("abort", () => {
        node.disconnect();
        node.connect(context.destination);
      });
    } catch {
      this.fail("The element's sound already goes to another AudioContext. Give a MediaStream from that.");
    }
  }
}
