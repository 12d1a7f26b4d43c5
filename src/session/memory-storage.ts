import { fingerprint } from "../text/fingerprint.ts";
import type { Clock } from "./clock.ts";
import { type Continuation, NotLoaded, type Stamp, type Storage } from "./storage.ts";

/** How much of a file's end a mark vouches for. */
const markedLength = 256;

export interface HeldText {
  readonly text: string;
  /** The length of what comes before `text` in the file, and has not been fetched. */
  readonly skipped: number;
}

interface HeldFile extends HeldText {
  readonly stamp: Stamp;
}

const noText: HeldText = { text: "", skipped: 0 };

function markAt({ text, skipped }: HeldText, end: number): string {
  return `${skipped + end} ${fingerprint(text.slice(Math.max(0, end - markedLength), end))}`;
}

/** A storage that lasts as long as the program does. */
export class MemoryStorage implements Storage {
  readonly #clock: Pick<Clock, "date">;
  readonly #files = new Map<string, HeldFile>();
  #revisions = 0;

  constructor(clock: Pick<Clock, "date">) {
    this.#clock = clock;
  }

  locate(name: string): string {
    return name || "memory";
  }

  list(folder: string): string[] {
    const inside = [...this.#files.keys()].filter((name) => name.startsWith(`${folder}/`));
    return inside.map((name) => name.slice(folder.length + 1)).sort();
  }

  stamp(name: string): Stamp | undefined {
    return this.#files.get(name)?.stamp;
  }

  read(name: string): string | undefined {
    const file = this.#files.get(name);
    if (file?.skipped) throw new NotLoaded(name);
    return file?.text;
  }

  async readEdited(name: string): Promise<string | undefined> {
    return this.read(name);
  }

  readAfter(name: string, mark: string | undefined): Continuation {
    const held = this.held(name);
    const { text, skipped } = held;
    const end = Number.parseInt(mark ?? "", 10) - skipped;
    const fits = end >= 0 && end <= text.length && mark === markAt(held, end);
    if (!fits && skipped > 0) throw new NotLoaded(name);
    return { text: fits ? text.slice(end) : text, isWhole: !fits, mark: markAt(held, text.length) };
  }

  write(name: string, text: string): void {
    this.put(name, { text, skipped: 0 });
  }

  append(name: string, lines: string): void {
    this.addLines(name, lines);
  }

  appendIfUnchanged(name: string, lines: string, revision: string): string | undefined {
    if (this.stamp(name)?.revision !== revision) return undefined;
    this.append(name, lines);
    return this.stamp(name)?.revision;
  }

  remove(name: string): void {
    this.#files.delete(name);
  }

  exclusively<Value>(_name: string, work: () => Value): Value {
    return work();
  }

  protected held(name: string): HeldText {
    return this.#files.get(name) ?? noText;
  }

  protected put(name: string, held: HeldText, changedAt = this.#clock.date()): void {
    this.#revisions += 1;
    this.#files.set(name, { ...held, stamp: { changedAt, revision: String(this.#revisions) } });
  }

  /** Appends, and returns the text that was added. */
  protected addLines(name: string, lines: string): string {
    const { text: before, skipped } = this.held(name);
    const isTorn = before !== "" && !before.endsWith("\n");
    const added = (isTorn ? "\n" : "") + lines;
    this.put(name, { text: before + added, skipped });
    return added;
  }
}
