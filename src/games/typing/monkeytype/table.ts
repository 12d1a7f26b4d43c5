import { InputError } from "../../../engine/input-error.ts";
import { listed } from "../../../text/phrases.ts";
import { findSheet, type Sheet } from "../../../text/sheet.ts";

/** The columns of an export, in the order in which Monkeytype writes them. */
const columns = [
  ...([
    "_id",
    "isPb",
    "wpm",
    "acc",
    "rawWpm",
    "consistency",
    "charStats",
    "mode",
    "mode2",
  ] as const),
  ...(["quoteLength", "restartCount", "testDuration", "afkDuration"] as const),
  ...(["incompleteTestSeconds", "punctuation", "numbers", "language", "funbox"] as const),
  ...(["difficulty", "lazyMode", "blindMode", "bailedOut", "tags", "timestamp"] as const),
];
export type Column = (typeof columns)[number];

const needed: readonly Column[] = ["_id", "wpm", "acc", "mode", "mode2", "timestamp"];

/** A row's trimmed cell in a column, or "" if it has none. */
export type Row = (column: Column) => string;

export interface Table {
  forEachRow(visit: (row: Row, line: number) => void): void;
}

const difficulties: ReadonlySet<string> = new Set(["normal", "expert", "master"]);

function isHeader(names: readonly string[]): boolean {
  return names.includes("wpm") && (names.includes("_id") || names.includes("rawwpm"));
}

/**
 * A spreadsheet that expects another delimiter keeps the header in one cell, cuts the rows at the
 * wrong places, and pads and quotes the pieces. This gives back the lines that it was given.
 */
function unwrapped(text: string): string | undefined {
  const isWrapped = (name: string) => /^_id([,|])ispb\1.*\1timestamp$/.test(name);
  const sheet = findSheet(text, (names) => names.some(isWrapped));
  if (!sheet) return undefined;
  const lines: string[] = [];
  const restore = ({ line, cells }: Sheet["header"]) => {
    const end = cells.findLastIndex((cell) => cell.trim() !== "") + 1;
    lines[line - 1] = cells.slice(0, end).join(sheet.delimiter);
  };
  restore(sheet.header);
  sheet.forEachRow(restore);
  return lines.join("\n");
}

function findExport(text: string): Sheet | undefined {
  const sheet = findSheet(text, isHeader);
  if (sheet?.header.cells.some((name) => name.trim().toLowerCase() === "timestamp")) return sheet;
  const original = unwrapped(text);
  return original === undefined ? sheet : findSheet(original, isHeader);
}

/** How many cells from `start` on pass a test. */
function runOf(cells: readonly string[], start: number, test: RegExp): number {
  let length = 0;
  while (start + length < cells.length && test.test(cells[start + length] ?? "")) length++;
  return length;
}

/** Three columns hold unquoted lists. This counts the cells after `at` that one has spilt into. */
function spill(column: Column, cells: readonly string[], at: number): number {
  if (column === "charStats") return runOf(cells, at + 1, /^\d+$/);
  if (column === "tags") return runOf(cells, at + 1, /^[\da-f]{24}$/i);
  if (column !== "funbox") return 0;
  const next = cells.findIndex((cell, index) => index > at && difficulties.has(cell.toLowerCase()));
  return next < 0 ? 0 : next - at - 1;
}

/** Where each known column is, in Monkeytype's order, and then the columns that a spill may reach. */
function placesIn(header: readonly string[]) {
  const names = header.map((name) => name.trim().toLowerCase());
  const present = columns.filter((column) => names.includes(column.toLowerCase()));
  const missing = needed.filter((column) => !present.includes(column));
  if (missing.length > 0) {
    throw new InputError(
      `These Monkeytype results have no ${listed(missing, "or")} column. Import the file as Monkeytype wrote it.`,
    );
  }
  const known = present.map((column) => names.indexOf(column.toLowerCase()));
  const others = [...names.keys()].filter((place) => !known.includes(place));
  const first = Math.min(...known);
  const spare = [...others.filter((one) => one > first), ...others.filter((one) => one < first)];
  return { present, places: [...known, ...spare] };
}

/** Finds Monkeytype's results in a text, in either layout and however a spreadsheet saved them. */
export function findTable(text: string): Table | undefined {
  const sheet = findExport(text);
  if (!sheet) return undefined;
  const { present, places } = placesIn(sheet.header.cells);
  const indexes = new Map(present.map((column, index) => [column, index]));

  const rowOf = (written: readonly string[]): Row => {
    const cells = places.map((place) => written[place]?.trim() ?? "");
    for (const cell of written.slice(places.length)) cells.push(cell.trim());
    for (const [at, column] of present.entries()) {
      const spilt = spill(column, cells, at);
      if (spilt > 0) cells.splice(at, spilt + 1, cells.slice(at, at + spilt + 1).join(","));
    }
    return (column) => cells[indexes.get(column) ?? cells.length] ?? "";
  };
  return {
    forEachRow: (visit) =>
      sheet.forEachRow(({ line, cells }) => {
        const row = rowOf(cells);
        // Two exports joined into one file repeat the header.
        if (row("wpm").toLowerCase() !== "wpm") visit(row, line);
      }),
  };
}
