// Where each key of a layout is drawn. Lengths are in keys.
import { itemAt } from "../../../../engine/lists.ts";
import { type Key, type Layout, rows, spaceBar } from "../../keyboard/layout.ts";
import type { Special } from "../../keyboard/next-keys.ts";

export interface Cap {
  readonly x: number;
  readonly row: number;
  readonly width: number;
  /** For a key that types no character. */
  readonly name?: string;
}

export type Caps = ReadonlyMap<Key | Special | "Tab" | "Caps Lock", Cap>;

/** Where column 0 of each row begins. */
const stagger = [1, 1.5, 1.75, 2.25];
const usualWidth = 15;

export function leftOf({ row, column }: Pick<Key, "row" | "column">): number {
  return itemAt(stagger, row) + column;
}

export function capsOf({ keys }: Layout): { caps: Caps; width: number } {
  const placesIn = (row: number) => keys.filter((key) => key.row === row).map(leftOf);
  const endOf = (row: number) => Math.max(leftOf({ row, column: 9 }), ...placesIn(row)) + 1;
  const startOf = (row: number) => Math.min(leftOf({ row, column: 0 }), ...placesIn(row));
  const width = Math.max(
    usualWidth,
    endOf(rows.top),
    ...[rows.digits, rows.home, rows.bottom].map((row) => endOf(row) + 1),
  );
  const before = (row: number, name: string): Cap => ({ x: 0, row, width: startOf(row), name });
  const after = (row: number, name: string): Cap => ({
    x: endOf(row),
    row,
    width: width - endOf(row),
    name,
  });
  const caps: Map<Key | Special | "Tab" | "Caps Lock", Cap> = new Map(
    keys.map((key) => [key, { x: leftOf(key), row: key.row, width: 1 }]),
  );
  caps.set("Backspace", after(rows.digits, "Back"));
  caps.set("Tab", before(rows.top, "Tab"));
  caps.set("Caps Lock", before(rows.home, "Caps"));
  caps.set("Enter", after(rows.home, "Enter"));
  caps.set("left Shift", before(rows.bottom, "Shift"));
  caps.set("right Shift", after(rows.bottom, "Shift"));
  caps.set(spaceBar, { x: 3.75, row: rows.space, width: 6, name: "" });
  if (keys.some(({ altGr }) => altGr !== undefined)) {
    caps.set("AltGr", { x: 9.75, row: rows.space, width: 1.5, name: "AltGr" });
  }
  return { caps, width };
}
