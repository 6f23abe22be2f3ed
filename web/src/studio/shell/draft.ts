// Work in progress, with its history. Drafts outlive their editor's page, so moving about loses nothing.
import type { FieldError } from "../schema";
import { changes } from "./signal";

const STEPS_KEPT = 500;

/** Counts clicks and moves of the focus. What one of them does to one field is one step of the history. */
let turn = 0;
for (const type of ["pointerdown", "focusin"]) addEventListener(type, () => turn++, true);

/** By "editor/…". */
export const drafts = new Map<string, Draft<unknown>>();

export function unsavedUnder(prefix: string): string[] {
  return [...drafts].filter(([key, draft]) => key.startsWith(prefix) && draft.unsaved).map(([key]) => key);
}

/** Values are JSON, and are replaced, never changed. */
export class Draft<Value> {
  problem: FieldError | undefined;
  /** What the last save had to say. */
  notes: string[] = [];
  private past: Value[] = [];
  private future: Value[] = [];
  private step = "";
  private saved: string | undefined;

  constructor(
    public value: Value,
    isSaved = true,
  ) {
    if (isSaved) this.saved = JSON.stringify(value);
  }

  get unsaved(): boolean {
    return JSON.stringify(this.value) !== this.saved;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** For fields to read and write. */
  get cursor(): Cursor<Value> {
    return new Cursor(
      () => this.value,
      (value, group) => this.set(value, group),
      "",
      this.problem,
    );
  }

  /** Changes of one `group` that follow each other, as in a drag, are undone together. */
  set(value: Value, group = ""): void {
    if (JSON.stringify(value) === JSON.stringify(this.value)) return;
    const step = group && `${turn} ${group}`;
    if (!step || step !== this.step) this.past = [...this.past.slice(-STEPS_KEPT), this.value];
    this.future = [];
    this.become(value, step);
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  /** `value` is what is on disk. */
  markSaved(value: Value, notes: string[] = []): void {
    this.saved = JSON.stringify(value);
    this.notes = notes;
    this.step = "";
    this.refuse(undefined);
  }

  refuse(problem: FieldError | undefined): void {
    this.problem = problem;
    changes.tell();
  }

  private move(from: Value[], to: Value[]): void {
    if (!from.length) return;
    to.push(this.value);
    this.become(from.pop() as Value, "");
  }

  private become(value: Value, step: string): void {
    [this.value, this.step, this.notes] = [value, step, []];
    this.refuse(undefined);
  }
}

/** As a method, so that a draft of anything passes for a Draft<unknown>. */
interface Writer<Value> {
  write(this: void, value: Value, group: string): void;
}

/** One value inside a draft. `path` is how the server names it in a FieldError. */
export class Cursor<Value> {
  constructor(
    private readonly read: () => Value,
    private readonly write: Writer<Value>["write"],
    readonly path: string,
    private readonly problem: FieldError | undefined,
  ) {}

  get value(): Value {
    return this.read();
  }

  /** What the server has against this value, or against one inside it. */
  get error(): string {
    return this.problem && `${this.problem.field}.`.startsWith(`${this.path}.`) ? this.problem.message : "";
  }

  /** As a step of its own. */
  set(value: Value): void {
    this.write(value, "");
  }

  /** As part of a drag, or of typing. */
  slide(value: Value): void {
    this.write(value, this.path || "all");
  }

  /** `otherwise` stands in for a missing value. The server's paths leave out the key "form". */
  at<Key extends keyof Value>(key: Key): Cursor<Value[Key]>;
  at<Key extends keyof Value>(key: Key, otherwise: NonNullable<Value[Key]>): Cursor<NonNullable<Value[Key]>>;
  at<Key extends keyof Value>(key: Key, otherwise?: Value[Key]): Cursor<Value[Key]> {
    const write = (part: Value[Key], group: string): void => {
      const whole = this.value;
      this.write(Object.assign(Array.isArray(whole) ? [] : {}, whole, { [key]: part }), group);
    };
    const path = key === "form" ? "" : `${this.path}${this.path && "."}${String(key)}`;
    const read = () => (otherwise === undefined ? this.value[key] : (this.value[key] ?? otherwise));
    return new Cursor(read, write, path, this.problem);
  }

  /** The same field, in other terms. */
  through<Other>(get: (value: Value) => Other, put: (other: Other, value: Value) => Value): Cursor<Other> {
    const write = (other: Other, group: string): void => this.write(put(other, this.value), group);
    return new Cursor(() => get(this.value), write, this.path, this.problem);
  }
}

/** A cursor for each item of a list. */
export function items<Item>(list: Cursor<Item[]>): Cursor<Item>[] {
  return list.value.map((_, index) => list.at(index));
}

export function withoutKey<Value>(record: Record<string, Value>, key: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([name]) => name !== key));
}
