import { fromFileName, numberedNames, toFileName } from "../../text/file-names.ts";
import type { Storage } from "../storage.ts";
import { type DocumentKind, documentKinds } from "../stored-names.ts";

export interface ListedDocument {
  readonly name: string;
  /** In milliseconds since 1970. */
  readonly changedAt: number;
}

/**
 * The user's named texts of one kind. A name is any text, and is compared without case, as some
 * disks do. Any method may throw a StorageError.
 */
export class Documents {
  readonly #storage: Storage;
  readonly #folder: string;
  readonly #ending: string;

  constructor(storage: Storage, kind: DocumentKind) {
    this.#storage = storage;
    this.#folder = documentKinds[kind].folder;
    this.#ending = documentKinds[kind].ending;
  }

  /** The one changed last first. */
  list(): ListedDocument[] {
    const listed = this.#files().map((file) => ({
      name: this.#nameOf(file),
      changedAt: this.#storage.stamp(file)?.changedAt ?? 0,
    }));
    return listed.sort((one, other) => other.changedAt - one.changedAt);
  }

  read(name: string): Promise<string | undefined> {
    return this.#storage.readEdited(this.#fileOf(name));
  }

  /** Replaces a document or makes it, and gives its name as it is listed. */
  write(name: string, text: string): string {
    const file = this.#fileOf(name);
    this.#storage.write(file, text);
    return this.#nameOf(file);
  }

  /** Changes a document that only coinop writes, while no other window does. */
  update(name: string, change: (text: string | undefined) => string): void {
    const file = this.#fileOf(name);
    this.#storage.exclusively(file, () => {
      const before = this.#storage.read(file);
      const after = change(before);
      if (after !== before) this.#storage.write(file, after);
    });
  }

  /** Replaces nothing: if another text has the name, it gets a number. The same text is kept once. */
  async add(name: string, text: string): Promise<string> {
    for (const names = numberedNames(name); ; ) {
      const { value: candidate } = names.next();
      const there = await this.read(candidate);
      if (there === undefined) return this.write(candidate, text);
      if (there === text) return this.#nameOf(this.#fileOf(candidate));
    }
  }

  remove(name: string): void {
    this.#storage.remove(this.#fileOf(name));
  }

  /** The path by which `Files` reads it, and so a flag such as `words` takes it. */
  path(name: string): string {
    return this.#storage.locate(this.#fileOf(name));
  }

  #files(): string[] {
    return this.#storage
      .list(this.#folder)
      .filter((file) => !file.startsWith(".") && file.toLowerCase().endsWith(this.#ending))
      .map((file) => `${this.#folder}/${file}`);
  }

  #nameOf(file: string): string {
    return fromFileName(file.slice(this.#folder.length + 1, -this.#ending.length));
  }

  /** A file that the user put there keeps its own spelling. */
  #fileOf(name: string): string {
    const stem = toFileName(name);
    const files = this.#files();
    const isLike = (file: string) =>
      toFileName(this.#nameOf(file)).toLowerCase() === stem.toLowerCase();
    const there = files.find((file) => this.#nameOf(file) === name) ?? files.find(isLike);
    return there ?? `${this.#folder}/${stem}${this.#ending}`;
  }
}
