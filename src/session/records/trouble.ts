import type { Clock } from "../clock.ts";
import { NewerFormat } from "../formats/format.ts";
import { NotLoaded, type Storage, StorageError } from "../storage.ts";

/** Turns trouble with the storage into a warning that is said once, so that play goes on. */
export class Trouble {
  /** Whether a write has failed. */
  failing = false;
  readonly #storage: Storage;
  readonly #place: string;
  readonly #clock: Clock;
  readonly #warn: (message: string) => void;
  readonly #said = new Set<string>();

  /** `place` is where the whole home is, for a message. */
  constructor(storage: Storage, place: string, clock: Clock, warn: (message: string) => void) {
    this.#place = place;
    this.#storage = storage;
    this.#clock = clock;
    this.#warn = warn;
  }

  reading<Value>(name: string, read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (error instanceof NewerFormat) this.sayOnce(error.message);
      else if (!(error instanceof StorageError)) throw error;
      else if (error instanceof NotLoaded) return undefined;
      else this.sayOnce(`Cannot read ${this.#storage.locate(name)}: ${error.message}.`);
      return undefined;
    }
  }

  writing(write: () => void): void {
    try {
      write();
    } catch (error) {
      if (error instanceof NewerFormat) this.sayOnce(error.message);
      else if (error instanceof StorageError) this.fail(error);
      else throw error;
    }
  }

  /** For a write whose failure loses nothing, since it is tried again another time. */
  quietly(write: () => void): void {
    try {
      write();
    } catch (error) {
      if (!(error instanceof StorageError || error instanceof NewerFormat)) throw error;
    }
  }

  fail({ message }: StorageError): void {
    if (!this.failing) this.#warn(`Nothing is being saved: ${message} (${this.#place}).`);
    this.failing = true;
  }

  /** Copies a damaged file that is about to be replaced. */
  keepDamaged(name: string): void {
    const copy = `${name}.damaged-${this.#clock.date()}`;
    this.#storage.write(copy, this.#storage.read(name) ?? "");
    this.sayOnce(`A damaged file was kept as ${this.#storage.locate(copy)}.`);
  }

  sayOnce(message: string): void {
    if (!this.#said.has(message)) this.#warn(message);
    this.#said.add(message);
  }
}
