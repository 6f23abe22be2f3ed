// The parts of a run's report that pages show (greta/model/result.py). Seconds from frame 0.

export interface Span {
  start: number;
  end: number;
}

export interface Word extends Span {
  text: string;
}

export interface Intention extends Span {
  id: string;
  key: string;
  signals: string[];
}

export interface Signal {
  id: string;
  modality: string;
  name: string;
  intention: string | null;
  sync: Record<string, number>;
  status: "played" | "shortened" | "moved" | "dropped";
  reason: string;
}

export interface InstructionEvent {
  instruction: string;
  type: string;
  time: number;
  /** Why it failed, or was ended. */
  reason?: string;
}

export interface Diagnostic {
  severity: string;
  code?: string;
  message: string;
  file: string;
  line: number | null;
}

export function placeOf({ file, line }: Diagnostic): string {
  return line === null ? file : `${file}:${line}`;
}

export interface Report {
  duration: number;
  fps: number;
  character: string;
  seed: number;
  words: Word[];
  intentions: Intention[];
  signals: Signal[];
  events: InstructionEvent[];
  diagnostics: Diagnostic[];
}

/** One avatar of a page. It has a name only among several. */
export interface Member {
  name: string;
  report: Report;
}
