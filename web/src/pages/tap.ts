// Served as /greta-agent-tap.js. It runs on the audio thread, so a busy page loses no samples.

declare const sampleRate: number;
declare const currentTime: number;
declare const AudioWorkletProcessor: new () => { port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

const BLOCK_S = 0.04;
const QUANTUM = 128;

class TapProcessor extends AudioWorkletProcessor {
  private readonly samples = new Float32Array(QUANTUM * Math.round((BLOCK_S * sampleRate) / QUANTUM));
  private filled = 0;
  private open = true;

  constructor() {
    super();
    this.port.onmessage = () => (this.open = false);
  }

  process(inputs: Float32Array[][]): boolean {
    // A source that has ended or paused has no channel, which counts as silence.
    this.samples.set(inputs[0]?.[0] ?? new Float32Array(QUANTUM), this.filled);
    this.filled = (this.filled + QUANTUM) % this.samples.length;
    if (this.filled === 0) this.port.postMessage({ samples: this.samples, time: currentTime });
    return this.open;
  }
}

registerProcessor("greta-tap", TapProcessor);

export {};
