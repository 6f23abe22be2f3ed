// A named entry being edited, over the routes of greta/studio/entry_api.py.
import type { PreviewMotion, Reference } from "../schema";
import { type Opened, type Saving, type Unsaved, api } from "./api";
import { Draft, drafts } from "./draft";
import { go, place } from "./place";
import { project } from "./project";

export interface Named<Form> {
  name: string;
  form: Form;
}

export function keyOf(kind: string, name: string): string {
  return `${kind}/${kind === "character" ? "" : project().character}/${name.toLowerCase()}`;
}

export class Entry<Form> extends Draft<Named<Form>> {
  /** As it is on disk; undefined while it is new. */
  opened: Opened<Form> | undefined;
  /** Its name in the address. */
  address: string;
  private key: string;
  private copied: string | null = null;

  private constructor(
    readonly kind: string,
    { name, form }: Named<Form>,
    opened?: Opened<Form>,
  ) {
    super({ name, form }, opened !== undefined);
    [this.opened, this.address, this.key] = [opened, name, keyOf(kind, name)];
    drafts.set(this.key, this);
  }

  static find<Form>(kind: string, name: string): Entry<Form> | undefined {
    return drafts.get(keyOf(kind, name)) as Entry<Form> | undefined;
  }

  /** Unsaved work on it if there is any, else what is on disk now. */
  static async open<Form>(kind: string, name: string): Promise<Entry<Form>> {
    if (Entry.find(kind, name)?.unsaved) return Entry.find(kind, name) as Entry<Form>;
    const opened = await api<Opened<Form>>("GET", `${kind}/entry`, { query: { name } });
    const known = Entry.find<Form>(kind, opened.name);
    return known && (known.unsaved || known.opened?.version === opened.version)
      ? known
      : new Entry(kind, opened, opened);
  }

  /** Start a new entry, and go to it. */
  static create<Form>(kind: string, named: Named<Form>, copied?: string): Entry<Form> {
    const entry = new Entry(kind, named);
    entry.copied = copied ?? null;
    go(kind, named.name);
    return entry;
  }

  /** The saved entry that this one is, or is a copy of. */
  get model(): string | undefined {
    return this.opened?.name ?? this.copied ?? undefined;
  }

  perform(say: string): Promise<PreviewMotion> {
    const body: Unsaved<Form> = { ...this.value, original: this.model ?? null, say };
    return api("POST", `${this.kind}/preview`, { body });
  }

  references(): Promise<Reference[]> {
    return api("GET", `${this.kind}/references`, { query: { name: this.opened?.name ?? "" } });
  }

  async save(overwrite = false): Promise<void> {
    const [sent, { opened, copied }] = [this.value, this];
    const known = { original: opened?.name ?? null, version: opened?.version ?? "" };
    const body: Saving<Form> = { ...sent, ...known, copied, overwrite };
    const saved = await api<Opened<Form>>("PUT", `${this.kind}/entry`, { body });
    // The server tidies values; but what was typed while it worked must not be lost.
    if (this.value === sent) this.value = { name: saved.name, form: saved.form };
    this.take(saved);
  }

  /** Take what is on disk, as a step that can be undone. */
  async reload(): Promise<void> {
    const query = { name: this.opened?.name ?? "" };
    const opened = await api<Opened<Form>>("GET", `${this.kind}/entry`, { query });
    this.set({ name: opened.name, form: opened.form });
    this.take(opened);
  }

  /** Returns the server's notes. */
  async delete(): Promise<string[]> {
    const query = this.opened && { name: this.opened.name, version: this.opened.version };
    const notes = query ? await api<string[]>("DELETE", `${this.kind}/entry`, { query }) : [];
    this.forget();
    return notes;
  }

  forget(): void {
    drafts.delete(this.key);
  }

  private take(opened: Opened<Form>): void {
    const { editor, name } = place();
    const isShown = (editor || this.kind) === this.kind && name.toLowerCase() === this.address.toLowerCase();
    this.forget();
    this.key = this.key.slice(0, -this.address.toLowerCase().length) + opened.name.toLowerCase();
    [this.opened, this.address] = [opened, opened.name];
    drafts.set(this.key, this);
    this.markSaved({ name: opened.name, form: opened.form }, opened.notes);
    if (isShown) go(this.kind, opened.name, true);
  }
}
