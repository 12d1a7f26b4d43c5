import { type Continuation, NotLoaded, type Stamp, type Storage } from "./storage.ts";

/** One folder of another storage, as a storage of its own. */
export class FolderStorage implements Storage {
  readonly load?: (name: string) => Promise<void>;
  readonly #whole: Storage;
  readonly #folder: string;

  /** `folder` ends in a slash. */
  constructor(whole: Storage, folder: string) {
    this.#whole = whole;
    this.#folder = folder;
    if (whole.load) this.load = async (name) => whole.load?.(folder + name);
  }

  locate(name: string): string {
    return this.#whole.locate(this.#folder + name);
  }

  list(folder: string): string[] {
    return this.#whole.list(this.#folder + folder);
  }

  stamp(name: string): Stamp | undefined {
    return this.#whole.stamp(this.#folder + name);
  }

  read(name: string): string | undefined {
    return this.#reading(name, (inWhole) => this.#whole.read(inWhole));
  }

  readEdited(name: string): Promise<string | undefined> {
    return this.#whole.readEdited(this.#folder + name);
  }

  readAfter(name: string, mark: string | undefined): Continuation {
    return this.#reading(name, (inWhole) => this.#whole.readAfter(inWhole, mark));
  }

  write(name: string, text: string): void {
    this.#whole.write(this.#folder + name, text);
  }

  append(name: string, lines: string): void {
    this.#whole.append(this.#folder + name, lines);
  }

  appendIfUnchanged(name: string, lines: string, revision: string): string | undefined {
    return this.#whole.appendIfUnchanged(this.#folder + name, lines, revision);
  }

  remove(name: string): void {
    this.#whole.remove(this.#folder + name);
  }

  exclusively<Value>(name: string, work: () => Value): Value {
    return this.#whole.exclusively(this.#folder + name, work);
  }

  #reading<Value>(name: string, read: (inWhole: string) => Value): Value {
    try {
      return read(this.#folder + name);
    } catch (error) {
      throw error instanceof NotLoaded ? new NotLoaded(name) : error;
    }
  }
}
