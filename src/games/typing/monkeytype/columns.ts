import { InputError } from "../../../engine/input-error.ts";
import { listed } from "../../../text/phrases.ts";

/** The columns of an export, in the order in which Monkeytype writes them. */
const columns = [
  "_id",
  "isPb",
  "wpm",
  "acc",
  "rawWpm",
  "consistency",
  "charStats",
  "mode",
  "mode2",
  "quoteLength",
  "restartCount",
  "testDuration",
  "afkDuration",
  "incompleteTestSeconds",
  "punctuation",
  "numbers",
  "language",
  "funbox",
  "difficulty",
  "lazyMode",
  "blindMode",
  "bailedOut",
  "tags",
  "timestamp",
] as const;
export type Column = (typeof columns)[number];

const needed: readonly Column[] = ["_id", "wpm", "acc", "mode", "mode2", "timestamp"];

/** A row's trimmed cell in a column, or "" if it has none. */
export type Row = (column: Column) => string;

/** The columns that hold unquoted lists, and what an item of each looks like. */
const listItems = new Map<Column, RegExp>([
  ["charStats", /^\d+$/],
  // One funbox is called 58008.
  ["funbox", /^(?!(normal|expert|master|true|false)$)([a-z]\w*|58008)$/i],
  ["tags", /^[\da-f]{24}$/i],
]);

interface ListColumn {
  readonly at: number;
  readonly item: RegExp;
}

/** Joins again each list that has spilt into the cells after its own, up to `most` cells in all. */
function gathered(
  written: readonly string[],
  lists: readonly ListColumn[],
  most: number,
): string[] {
  const cells = written.map((cell) => cell.trim());
  let left = most;
  for (const { at, item } of lists) {
    if (!item.test(cells[at] ?? "")) continue;
    let end = at + 1;
    for (; left > 0 && item.test(cells[end] ?? ""); left--) end++;
    if (end > at + 1) cells.splice(at, end - at, cells.slice(at, end).join(","));
  }
  return cells;
}

/** Reads cells that stand in some order, once their lists are gathered. */
function readerFor(order: readonly (Column | undefined)[]) {
  const indexes = new Map(order.map((column, index) => [column, index]));
  const lists = order.flatMap((column, at) => {
    const item = column && listItems.get(column);
    return item ? [{ at, item }] : [];
  });
  return (written: readonly string[], surplus: number): Row => {
    const cells = surplus > 0 ? gathered(written, lists, surplus) : written;
    return (column) => cells[indexes.get(column) ?? cells.length]?.trim() ?? "";
  };
}

function bare(name: string): string {
  return name.toLowerCase().replace(/[\s_]/g, "");
}

const byHeading = new Map(columns.map((column) => [bare(column), column]));

export function columnNamed(heading: string): Column | undefined {
  return byHeading.get(bare(heading));
}

/**
 * Makes a reader of the rows under a header, whatever the order of its columns. A row that an
 * unquoted list has lengthened has two readings: as it stands, and as a spreadsheet leaves it, with
 * the rest pushed along before any column was moved. Its values tell which is right.
 */
export function rowReader(header: readonly string[]): (written: readonly string[]) => Row[] {
  const named = header.map(columnNamed);
  const missing = needed.filter((column) => !named.includes(column));
  if (missing.length > 0) {
    throw new InputError(
      `These Monkeytype results have no ${listed(missing, "or")} column. Import the file as Monkeytype wrote it.`,
    );
  }
  const present = columns.filter((column) => named.includes(column));
  const places = present.map((column) => named.indexOf(column));
  const first = Math.min(...places);
  const asWritten = readerFor(named);
  const asPushed = readerFor(present);
  const unheaded = [...header.keys()].filter((place) => header[place]?.trim() === "");
  const after = unheaded.filter((place) => place > first);
  const before = unheaded.filter((place) => place < first).reverse();

  return (cells) => {
    const plain = asWritten(cells, cells.length - header.length);
    if (unheaded.length === 0 && cells.length <= header.length) return [plain];
    const cellsAt = (some: readonly number[]) => some.map((place) => cells[place] ?? "");
    const beyond = [...cellsAt(after), ...cells.slice(header.length), ...cellsAt(before)];
    if (beyond.every((cell) => cell.trim() === "")) return [plain];
    return [plain, asPushed([...cellsAt(places), ...beyond], beyond.length)];
  };
}
