import type { Clock } from "../../session/clock.ts";
import { MemoryStorage } from "../../session/memory-storage.ts";
import { randomId } from "../../session/random-id.ts";
import { type Continuation, NotLoaded, StorageError } from "../../session/storage.ts";
import {
  historyName,
  householdFolder,
  playersFolder,
  rosterName,
} from "../../session/stored-names.ts";
import type { Database, Order, Piece } from "./database.ts";
import { type Fetched, fetchFile, piecesOf, recut, untidyFrom } from "./pieces.ts";

export function causeOf(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? "the storage is full" : "the storage cannot be used";
}

function isHistory(name: string): boolean {
  return name.split("/").at(-1) === historyName;
}

function isHouseholds(name: string): boolean {
  return name.startsWith(householdFolder) || !(name.includes("/") || isHistory(name));
}

function byName(keys: readonly (readonly [string, Order])[]): Map<string, Order[]> {
  const files = new Map<string, Order[]>();
  for (const [name, order] of keys) {
    const known = files.get(name);
    if (known) known.push(order);
    else files.set(name, [order]);
  }
  return files;
}

/**
 * A storage in IndexedDB. It is read into memory at the start, but for a history's older part and
 * the players who are not playing. Each change is written as it is made, and other tabs are told to
 * read that file again.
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
  /** Histories that were asked for whole. */
  readonly #wanted = new Set<string>();
  /** The folders of the players who were asked for. */
  readonly #players = new Map<string, Promise<void>>();
  #lastOrder = 0;

  /** Without a database, as where a browser forbids one, nothing outlasts the page. */
  static async open(
    database: Database | undefined,
    clock: Pick<Clock, "date">,
  ): Promise<BrowserStorage> {
    const storage = new BrowserStorage(database, clock);
    const files = await storage.#filesIn("");
    // Someone alone has no list of players, and waits for nothing more.
    const isAlone = !files.some(([name]) => name === rosterName);
    const fetching = storage.#fetch(files.filter(([name]) => isAlone || isHouseholds(name)));
    if (isAlone) storage.#players.set("", fetching);
    await fetching;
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

  loadPlayer(folder: string): Promise<void> {
    const fetchOwn = async () =>
      this.#fetch((await this.#filesIn(folder)).filter(([name]) => !isHouseholds(name)));
    const fetching = this.#players.get(folder) ?? fetchOwn();
    this.#players.set(folder, fetching);
    return fetching;
  }

  async load(name: string): Promise<void> {
    this.#wanted.add(name);
    if (!this.#database || this.held(name).skipped === 0) return;
    const whole = await fetchFile(this.#database, name, false);
    // The end in memory may hold lines that the database lacks.
    const { text, skipped } = this.held(name);
    this.put(
      name,
      { text: whole.text.slice(0, skipped) + text, skipped: 0 },
      this.stamp(name)?.changedAt,
    );
  }

  override readAfter(name: string, mark: string | undefined): Continuation {
    try {
      return super.readAfter(name, mark);
    } catch (error) {
      // For a caller that cannot wait, so that its next try succeeds.
      if (error instanceof NotLoaded && !this.#wanted.has(name)) this.load(name).catch(() => {});
      throw error;
    }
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

  /** The files in a player's folder. The first player's lie among the household's. */
  async #filesIn(folder: string): Promise<[string, Order[]][]> {
    const after = (start: string) => [`${start}\uffff`];
    const others = `${playersFolder}/`;
    const ranges = folder
      ? [IDBKeyRange.bound([folder], after(folder))]
      : [IDBKeyRange.upperBound([others]), IDBKeyRange.lowerBound(after(others))];
    const keys = ranges.map(
      async (range) => (await this.#database?.getAllKeys("pieces", range)) ?? [],
    );
    return [...byName((await Promise.all(keys)).flat())];
  }

  async #fetch(files: readonly (readonly [string, Order[]])[]): Promise<void> {
    await Promise.all(files.map(([name]) => this.#readAgain(name)));
    for (const [name, orders] of files) {
      // Any other file is read whole, so the lengths of its pieces do not matter.
      const from = (isHistory(name) || orders.length > 1) && untidyFrom(orders);
      if (from) this.#change(name, (opened) => recut(opened, name, from));
    }
  }

  #piece(name: string, text: string): Piece {
    const changedAt = this.#clock.date();
    this.#lastOrder = Math.max(this.#lastOrder + 1, changedAt);
    return { name, order: [this.#lastOrder, this.#tab, text.length], text, changedAt };
  }

  #take(name: string, { text, skipped, last }: Fetched): void {
    this.#lastOrder = Math.max(this.#lastOrder, last?.order[0] ?? 0);
    if (last) this.put(name, { text, skipped }, last.changedAt);
    else super.remove(name);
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
    if (!this.#database || this.#unsaved.has(name)) return;
    const before = this.stamp(name);
    const fetched = await fetchFile(
      this.#database,
      name,
      isHistory(name) && !this.#wanted.has(name),
    );
    // A change made here meanwhile is later than what was read.
    const isStale = this.stamp(name) !== before || (fetched.skipped > 0 && this.#wanted.has(name));
    if (isStale) await this.#readAgain(name);
    else this.#take(name, fetched);
  }
}
