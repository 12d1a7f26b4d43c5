import { fingerprint } from "../text/fingerprint.ts";
import type { Clock } from "./clock.ts";
import type { Continuation, Stamp, Storage } from "./storage.ts";

/** How much of a file's end a mark vouches for. */
const markedLength = 256;

function markAt(text: string, end: number): string {
  return `${end} ${fingerprint(text.slice(Math.max(0, end - markedLength), end))}`;
}

/** A storage that lasts as long as the program does. */
export class MemoryStorage implements Storage {
  readonly #clock: Pick<Clock, "date">;
  readonly #files = new Map<string, { text: string; stamp: Stamp }>();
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
    return this.#files.get(name)?.text;
  }

  async readEdited(name: string): Promise<string | undefined> {
    return this.read(name);
  }

  readAfter(name: string, mark: string | undefined): Continuation {
    const text = this.read(name) ?? "";
    const end = Number.parseInt(mark ?? "", 10);
    const fits = end <= text.length && mark === markAt(text, end);
    return { text: fits ? text.slice(end) : text, isWhole: !fits, mark: markAt(text, text.length) };
  }

  write(name: string, text: string): void {
    this.put(name, text);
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

  protected put(name: string, text: string, changedAt = this.#clock.date()): void {
    this.#revisions += 1;
    this.#files.set(name, { text, stamp: { changedAt, revision: String(this.#revisions) } });
  }

  /** Appends, and returns the text that was added. */
  protected addLines(name: string, lines: string): string {
    const before = this.read(name) ?? "";
    const isTorn = before !== "" && !before.endsWith("\n");
    const added = (isTorn ? "\n" : "") + lines;
    this.put(name, before + added);
    return added;
  }
}
