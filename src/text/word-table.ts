// Which columns of a table hold its words and their clues.
import { countWords, namesList, type Row, type Sorted } from "./word-marks.ts";

const headings =
  /^(?:(?:spelling|vocab|vocabulary|target|key|sight)[ _]?)?(?:words?|terms?)$|^(?:spellings?|vocab|vocabulary|front|answer|wort|mot|palabra)$/i;
const clueHeadings =
  /^(?:clues?|hints?|definitions?|meanings?|question|back|translation|(?:example[ _]?|dictation )?sentences?|examples?)$/i;
const mostTitleRows = 5;
const mostColumns = 20;
const number = /^\s*\d[\d.,]*\s*$/;

const filled = (row: Row) => row.map((cell) => cell.trim()).filter((cell) => cell !== "");

/** Numbers that only fall are the words' counts, and no clues. */
function areCounts(cells: readonly string[]): boolean {
  if (cells.length < 2 || !cells.every((cell) => number.test(cell))) return false;
  const counts = cells.map((cell) => Number(cell.replace(/\D/g, "")));
  return counts.every((count, index) => count <= (counts[index - 1] ?? count));
}

/** `answer,what a question asks for` is an entry, although `Answer,Level` is a header. */
export function isHeader(row: Row): boolean {
  const cells = filled(row);
  if (cells.length < 2 || !cells.some((cell) => headings.test(cell))) return false;
  if (cells.some((cell) => clueHeadings.test(cell))) return true;
  const isName = (cell: string) => /^\p{Lu}/u.test(cell) && !/[.!?]$/.test(cell);
  const namesWords = cells.some((cell) => /words?$/i.test(cell));
  return cells.every((cell) => isName(cell) || (namesWords && countWords(cell) === 1));
}

/** The row that names the columns, or -1. Only titles may stand above it. */
function findHeader(table: readonly Row[], isSheet: boolean): number {
  const row = table.slice(0, mostTitleRows).findIndex((cells) => filled(cells).length > 1);
  if (row >= 0) return isHeader(table[row] ?? []) ? row : -1;
  const [top = ""] = filled(table[0] ?? []);
  return isSheet && table.length > 2 && /^(?:words?|wort|mot|palabra)$/i.test(top) ? 0 : -1;
}

/** Whether the columns are all of words, as where a worksheet sets one list in three. */
function isGrid(table: readonly Row[]): boolean {
  const sample = table.slice(0, 200).map(filled);
  if ((sample[0]?.length ?? 0) < 3) return false;
  const cells = sample.flat();
  const words = new Set(cells.filter((cell) => /^\p{L}[\p{L}'’-]*$/u.test(cell)));
  return table.length === 1 || words.size > 0.9 * cells.length;
}

function eachCell(table: readonly Row[]): Row[] {
  return table.flatMap(filled).map((cell) => [cell]);
}

export function tableRows(table: readonly Row[], isSheet: boolean): Sorted {
  const top = filled(table[0] ?? []);
  if (top.length > 1 && top.every(namesList) && !isHeader(top)) {
    return { rows: eachCell(table.slice(1)), leftOut: [top] };
  }
  const headerRow = findHeader(table, isSheet);
  if (headerRow < 0 && isGrid(table)) return { rows: eachCell(table), leftOut: [] };
  const names = table[headerRow]?.map((cell) => cell.trim());
  const body = table.slice(headerRow + 1);
  const isRanked = body.every((row) => row.length > 1 && number.test(row[0] ?? ""));
  // A spreadsheet's margin, or a second tab, makes an empty column.
  const used = Array.from({ length: mostColumns }, (_, column) => column).filter((column) =>
    table.slice(0, 200).some((row) => row[column]?.trim()),
  );
  const first = names?.findIndex((cell) => headings.test(cell)) ?? used[Number(isRanked)] ?? 0;
  const clueColumn = names?.findIndex((cell) => clueHeadings.test(cell)) ?? -1;
  const second = clueColumn < 0 ? (used.find((column) => column > first) ?? first + 1) : clueColumn;
  // A last column that was typed by hand may hold commas without quotes.
  const end = names?.length === second + 1 ? undefined : second + 1;
  const rows = body.map((row) => [row[first] ?? "", filled(row.slice(second, end)).join(", ")]);
  const hasCounts = areCounts(rows.map((row) => row[1] ?? ""));
  return {
    rows: hasCounts ? rows.map((row) => row.slice(0, 1)) : rows,
    leftOut: table.slice(0, headerRow + 1),
  };
}
