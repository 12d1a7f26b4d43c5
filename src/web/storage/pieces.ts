// A file in the database is pieces of text, of which a long history's last few are enough for a start.
import type { HeldText } from "../../session/memory-storage.ts";
import type { Database, Order, Piece } from "./database.ts";

/** About 500 results. Small pieces are joined up to this length, and a start reads this much. */
const usualLength = 128 * 1024;
/** Many small pieces are slow to read. */
const mostSmallPieces = 50;

export interface Fetched extends HeldText {
  readonly last: Piece | undefined;
}

export function piecesOf(name: string, from: Order | [number] = [-Infinity]): IDBKeyRange {
  return IDBKeyRange.bound([name, from], [name, [Infinity]]);
}

function lengthOf(orders: readonly Order[]): number {
  return orders.reduce((sum, [, , length = 0]) => sum + length, 0);
}

function lacksLengths(orders: readonly Order[]): boolean {
  return orders.some(([, , length]) => length === undefined);
}

function textOf(pieces: readonly Piece[]): string {
  // Adding keeps a long text in its pieces until it is read, where `join` would copy it at once.
  return pieces.reduce((sofar, { text }) => sofar + text, "");
}

/** How many of a file's first pieces a start can do without. */
function skippable(orders: readonly Order[]): number {
  if (lacksLengths(orders)) return 0;
  let first = orders.length;
  for (let length = 0; first > 0 && length < usualLength; ) length += orders[--first]?.[2] ?? 0;
  return first;
}

/** A file, or with `endOnly` its last pieces. One transaction sees keys and pieces that agree. */
export async function fetchFile(
  database: Database,
  name: string,
  endOnly: boolean,
): Promise<Fetched> {
  const { store } = database.transaction("pieces");
  const orders = endOnly ? (await store.getAllKeys(piecesOf(name))).map(([, order]) => order) : [];
  const first = skippable(orders);
  const pieces = await store.getAll(piecesOf(name, orders[first]));
  return { text: textOf(pieces), skipped: lengthOf(orders.slice(0, first)), last: pieces.at(-1) };
}

/** The piece from which a file is worth cutting afresh, if it is. */
export function untidyFrom(orders: readonly Order[]): Order | undefined {
  if (lacksLengths(orders) && orders.length > 0) return orders[0];
  const small = orders.slice(orders.findLastIndex(([, , length = 0]) => length >= usualLength) + 1);
  return small.length > mostSmallPieces ? small[0] : undefined;
}

/** Cuts a file's text from one piece on into pieces of the usual length, at the ends of lines. */
export async function recut(database: Database, name: string, from: Order): Promise<void> {
  const { store, done } = database.transaction("pieces", "readwrite");
  const rewrite = async () => {
    const pieces = await store.getAll(piecesOf(name, from));
    const [first, last] = [pieces[0], pieces.at(-1)];
    if (!first || !last) return;
    const whole = textOf(pieces);
    await store.delete(piecesOf(name, from));
    let [time, start] = [first.order[0], 0];
    do {
      const end = whole.indexOf("\n", start + usualLength) + 1 || whole.length;
      const order: Order = [time++, first.order[1], end - start];
      await store.add({ name, order, text: whole.slice(start, end), changedAt: last.changedAt });
      start = end;
    } while (start < whole.length);
  };
  await Promise.all([rewrite(), done]);
}
