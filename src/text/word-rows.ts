// The shapes in which people keep lists of words. Each is judged by the whole file, so that one
// entry such as "Apollo 13" or "Hello, world" stays as it is.
import Papa from "papaparse";
import { extensionOf } from "./paths.ts";
import { checkLineLengths } from "./sheet.ts";

/** A word, and perhaps its clue. */
export type Row = readonly string[];

const headings = /^(?:words?|terms?|front|answer|wort|mot|palabra)$/i;
const clueHeadings = /^(?:clues?|hints?|definitions?|meanings?|question|back)$/i;
const mostTitleRows = 5;
const number = /^\s*\d[\d.,]*\s*$/;

function isHunspell(lines: readonly string[], name: string): boolean {
  if (!/^\s*\d+\s*$/.test(lines[0] ?? "")) return false;
  return extensionOf(name) === ".dic" || lines.some((line) => /^\p{L}+\/\w+\s*$/u.test(line));
}

/** After the count come the words, each with its flags and fields. An indented line is a remark. */
function hunspellRows(lines: readonly string[]): Row[] {
  return lines.slice(1).map((line) => line.split(/^\s|\/|\t| \w\w:/, 1));
}

/** Numbers that only fall are the words' counts, and no clues. */
function areCounts(cells: readonly string[]): boolean {
  if (cells.length < 2 || !cells.every((cell) => number.test(cell))) return false;
  const counts = cells.map((cell) => Number(cell.replace(/\D/g, "")));
  return counts.every((count, index) => count <= (counts[index - 1] ?? count));
}

/** The row that names the columns, and the column of the words. Only titles may stand above it. */
function findHeader(table: readonly Row[]): { row: number; column: number } | undefined {
  const isWide = (cells: Row) => cells.filter((cell) => cell.trim() !== "").length > 1;
  const row = Math.max(0, table.slice(0, mostTitleRows).findIndex(isWide));
  const cells = table[row] ?? [];
  const column = cells.findIndex((cell) => headings.test(cell.trim()));
  return column >= 0 && (isWide(cells) || table.length > 2) ? { row, column } : undefined;
}

function tableRows(table: readonly Row[]): Row[] {
  const [top = []] = table;
  if (table.length === 1 && top.length > 2) return top.map((cell) => [cell]);
  const header = findHeader(table);
  const body = header ? table.slice(header.row + 1) : table;
  const isRanked = body.every((row) => row.length > 1 && number.test(row[0] ?? ""));
  const first = header?.column ?? Number(isRanked);
  const clueColumn =
    table[header?.row ?? -1]?.findIndex((cell) => clueHeadings.test(cell.trim())) ?? -1;
  const second = clueColumn < 0 ? first + 1 : clueColumn;
  const rows = body.map((row) => [row[first] ?? "", row[second] ?? ""]);
  return areCounts(rows.map((row) => row[1] ?? "")) ? rows.map((row) => row.slice(0, 1)) : rows;
}

function csvRows(lines: readonly string[]): Row[] {
  const [, declared] = /^sep=(.)$/.exec(lines[0] ?? "") ?? [];
  const body = lines.slice(declared ? 1 : 0);
  const sample = body.slice(0, 200);
  const linesWith = (mark: string) => sample.filter((line) => line.includes(mark)).length;
  const [commonest] = ["\t", ";", ","].sort((one, other) => linesWith(other) - linesWith(one));
  const options = {
    delimiter: declared ?? commonest,
    newline: "\n",
    skipEmptyLines: "greedy",
  } as const;
  return Papa.parse<string[]>(body.join("\n"), options).data;
}

function isCommaList(lines: readonly string[]): boolean {
  const full = lines.length === 1 ? lines : lines.slice(0, -1);
  const commas = lines.length === 1 ? /[,;]/ : /[,;][^,;]*[,;]|,\s*$/;
  return full.length > 0 && full.every((line) => commas.test(line));
}

/** Without the counts or the numbering that every line has. */
function withoutNumbers(lines: readonly string[]): readonly string[] {
  const numbering = [/\s\d[\d.,]*\s*$/, /^\s*\d+[.)]?\s+(?=\S)/].find(
    (pattern) => lines.length > 1 && lines.every((line) => pattern.test(line)),
  );
  return numbering ? lines.map((line) => line.replace(numbering, "")) : lines;
}

/** One word a line, with or without a count or a clue; words between commas; CSV; or Hunspell. */
export function rowsOf(text: string, name: string): Row[] {
  checkLineLengths(text, name);
  const lines = text.split("\n").filter((line) => /^\s*(?!```)[^\s#]/.test(line));
  if (isHunspell(lines, name)) return hunspellRows(lines);
  if (extensionOf(name) === ".csv") return tableRows(csvRows(lines));
  if (text.includes("\t") && lines.some((line) => line.trim().includes("\t"))) {
    return tableRows(lines.map((line) => line.trim().split(/\t+/)));
  }
  const entries = isCommaList(lines)
    ? lines.flatMap((line) => line.split(/[,;]/))
    : withoutNumbers(lines);
  return entries.map((entry) => [entry]);
}
