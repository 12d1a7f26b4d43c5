import { randomId } from "../../session/active-match.ts";
import type { Clock } from "../../session/clock.ts";
import { MemoryStorage } from "../../session/memory-storage.ts";
import { StorageError } from "../../session/storage.ts";
import { type Database, type Piece, piecesOf } from "./database.ts";

/** Many small pieces are slow to read, so a file of more is joined into one. */
const mostPieces = 50;

function causeOf(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? "the storage is full" : "the storage cannot be used";
}

function byName(pieces: readonly Piece[]): Map<string, Piece[]> {
  const files = new Map<string, Piece[]>();
  for (const piece of pieces) {
    const known = files.get(piece.name);
    if (known) known.push(piece);
    else files.set(piece.name, [piece]);
  }
  return files;
}

function joined(name: string, pieces: readonly Piece[]): Piece {
  // Adding keeps a long history in its pieces until it is read, where `join` would copy it at once.
  const text = pieces.reduce((sofar, piece) => sofar + piece.text, "");
  const { order = [0, ""], changedAt = 0 } = pieces.at(-1) ?? {};
  return { name, order, text, changedAt };
}

/**
 * A storage in IndexedDB. All of it is read into memory at the start, each change is written as
 * it is made, and other tabs are told to read that file again.
 */
export class BrowserStorage extends MemoryStorage {
  /** Called when a change could not be kept. Play goes on from memory. */
  onFailure: (error: StorageError) => void = () => {};
  readonly #database: Database | undefined;
  readonly #clock: Pick<Clock, "date">;
  readonly #tabs: BroadcastChannel | undefined;
  readonly #tab = randomId();
  readonly #writing = new Set<Promise<void>>();
  /** Files of which the database lacks a change. */
  readonly #unsaved = new Set<string>();
  #lastOrder = 0;

  /** Without a database, as where a browser forbids one, nothing outlasts the page. */
  static async open(
    database: Database | undefined,
    clock: Pick<Clock, "date">,
  ): Promise<BrowserStorage> {
    const storage = new BrowserStorage(database, clock);
    for (const [name, pieces] of byName((await database?.getAll("pieces")) ?? [])) {
      storage.#take(joined(name, pieces));
      if (pieces.length > mostPieces) storage.#compact(name);
    }
    return storage;
  }

  private constructor(database: Database | undefined, clock: Pick<Clock, "date">) {
    super(clock);
    this.#database = database;
    this.#clock = clock;
    this.#tabs = database && new BroadcastChannel(database.name);
    this.#tabs?.addEventListener("message", ({ data }) => this.#readAgain(String(data)));
  }

  /** Resolves when every change so far has been written, or has failed. */
  async settled(): Promise<void> {
    while (this.#writing.size > 0) await Promise.all(this.#writing);
  }

  override locate(name: string): string {
    return name || "in this browser";
  }

  override write(name: string, text: string): void {
    super.write(name, text);
    this.#replace(name, text);
  }

  override append(name: string, lines: string): void {
    const text = this.addLines(name, lines);
    const piece = this.#piece(name, text);
    this.#change(name, async (database) => {
      const transaction = database.transaction("pieces", "readwrite");
      const added = transaction.store.add(piece);
      // At once, so that it is kept even if the page is closing.
      transaction.commit();
      await Promise.all([added, transaction.done]);
    });
  }

  /** The whole file is written, since another tab's change may still be on its way here. */
  override appendIfUnchanged(name: string, lines: string, revision: string): string | undefined {
    if (this.stamp(name)?.revision !== revision) return undefined;
    this.write(name, this.read(name) + lines);
    return this.stamp(name)?.revision;
  }

  override remove(name: string): void {
    super.remove(name);
    this.#replace(name, undefined);
  }

  #piece(name: string, text: string): Piece {
    const changedAt = this.#clock.date();
    this.#lastOrder = Math.max(this.#lastOrder + 1, changedAt);
    return { name, order: [this.#lastOrder, this.#tab], text, changedAt };
  }

  #take({ name, order, text, changedAt }: Piece): void {
    this.#lastOrder = Math.max(this.#lastOrder, order[0]);
    this.put(name, text, changedAt);
  }

  #replace(name: string, text: string | undefined): void {
    this.#change(name, async (database) => {
      const transaction = database.transaction("pieces", "readwrite");
      const { store } = transaction;
      const requests: Promise<unknown>[] = [store.delete(piecesOf(name))];
      if (text !== undefined) requests.push(store.add(this.#piece(name, text)));
      transaction.commit();
      await Promise.all([...requests, transaction.done]);
    });
  }

  #compact(name: string): void {
    this.#change(name, async (database) => {
      const transaction = database.transaction("pieces", "readwrite");
      const { store } = transaction;
      const rewrite = async () => {
        const whole = joined(name, await store.getAll(piecesOf(name)));
        await store.delete(piecesOf(name));
        await store.add(whole);
      };
      await Promise.all([rewrite(), transaction.done]);
    });
  }

  #change(name: string, write: (database: Database) => Promise<void>): void {
    if (!this.#database) {
      this.onFailure(new StorageError("this page may not store anything"));
      return;
    }
    const writing: Promise<void> = write(this.#database)
      .then(() => this.#tabs?.postMessage(name))
      .catch((error: unknown) => {
        this.#unsaved.add(name);
        this.onFailure(new StorageError(causeOf(error)));
      })
      .finally(() => this.#writing.delete(writing));
    this.#writing.add(writing);
  }

  async #readAgain(name: string): Promise<void> {
    if (this.#unsaved.has(name)) return;
    const before = this.stamp(name);
    const pieces = (await this.#database?.getAll("pieces", piecesOf(name))) ?? [];
    // A change made here meanwhile is later than what was read.
    if (this.stamp(name) !== before) await this.#readAgain(name);
    else if (pieces.length === 0) super.remove(name);
    else this.#take(joined(name, pieces));
  }
}
