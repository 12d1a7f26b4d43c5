// The shapes in which people keep lists of words. Each is judged by the whole file, so that one
// entry such as "Apollo 13" or "Hello, world" stays as it is.
import { distance } from "fastest-levenshtein";
import Papa from "papaparse";
import { ankiRows } from "./anki.ts";
import { extensionOf } from "./paths.ts";
import { printableLines } from "./printable.ts";
import { checkLineLengths } from "./sheet.ts";
import {
  clueMark,
  countWords,
  entriesIn,
  inOneColumn,
  listMark,
  most,
  namesList,
  type Row,
  type Sorted,
  sortRows,
  withoutEmphasis,
} from "./word-marks.ts";
import { isHeader, tableRows } from "./word-table.ts";

/** A longer text of nothing but words is a dictionary, and need not be searched for titles and clues. */
const longestByHand = 20_000;
/** What may stand before a clue: a word or a short phrase. */
const headword = /^[\p{L}*][\p{L}\p{M}*.'’ -]{0,60}$/u;

function isHunspell(lines: readonly string[], name: string): boolean {
  if (!/^\s*\d+\s*$/.test(lines[0] ?? "")) return false;
  return extensionOf(name) === ".dic" || lines.some((line) => /^\p{L}+\/\w+\s*$/u.test(line));
}

/** After the count come the words, each with its flags and fields. An indented line is a remark. */
function hunspellRows(lines: readonly string[]): Row[] {
  return lines.slice(1).map((line) => line.split(/^\s|\/|\t| \w\w:/, 1));
}

/** Whatever its file is called, CSV shows by its quotes or its header. */
function looksLikeCsv(lines: readonly string[]): boolean {
  const hasQuotedCell = (line: string) => /^"[^"]*"\s*[,;]|^[^\s",;]+[,;] ?".*"\s*$/.test(line);
  const namesColumns = (line: string) =>
    isHeader(line.split(/[,;]/, 20)) && /^[^,;]*[,;][^,;]*$|^\S*$/.test(line);
  return lines.slice(0, 5).some((line) => hasQuotedCell(line) || namesColumns(line));
}

function csvRows(lines: readonly string[]): Row[] {
  const [, declared] = /^sep=(.)$/.exec(lines[0] ?? "") ?? [];
  const body = lines.slice(declared ? 1 : 0);
  const sample = body.slice(0, 200).map((line) => line.replace(/"[^"]*"/g, ""));
  const linesWith = (mark: string) => sample.filter((line) => line.includes(mark)).length;
  const [commonest] = ["\t", ";", ","].sort((one, other) => linesWith(other) - linesWith(one));
  const options = {
    delimiter: declared ?? commonest,
    newline: "\n",
    skipEmptyLines: "greedy",
  } as const;
  // By hand, people put a space before the opening quote.
  const text = body.join("\n").replace(/([,;]) "(?!")(?=[^"\n]*"(?:[,;]| *$))/gm, '$1"');
  return Papa.parse<string[]>(text, options).data;
}

function markdownRows(lines: readonly string[]): Row[] {
  const rows = lines.filter((line) => /^\s*\|.*[^\s|:-]/.test(line));
  return rows.map((line) =>
    line
      .trim()
      .replace(/^\||\|$/g, "")
      .split("|"),
  );
}

/** `Challenge words: mill, tide` is a heading and a line of words. */
function partedFromLabel(line: string): string[] {
  const [, label = "", words = ""] = /^(.{1,80}(?::| [-–—]))\s(.+)/.exec(line) ?? [];
  const isList = countWords(words) < 2 * words.split(listMark).length && !/^[-–]|\d/.test(words);
  const isLabel = /(?:words|spellings)\W*$/i.test(label) || words.split(listMark).length > 2;
  const isNamed = namesList(label) || /^\W*(?:Challenge|Bonus|Review)\W*$/.test(label);
  return isNamed && isList && isLabel ? [label.replace(/ [-–—]$/, ":"), words] : [line];
}

function cellsOfLines(all: readonly string[]): Row[] {
  const lines = inOneColumn(all).flatMap(partedFromLabel);
  const hasGap = (line: string) => /\S {3,}\S/.test(line.replace(/^\s*\d+[.)]\s+/, ""));
  if (!lines.some((line) => line.trim().includes("\t"))) {
    const gap = /(?<=\p{L}) {3,}(?=\S)/u;
    return most(lines, hasGap) ? lines.map((line) => line.split(gap)) : lines.map((line) => [line]);
  }
  // Cells that were copied from a spreadsheet keep their places, and typed tabs only line things up.
  const tabsIn = (line = "") => line.split("\t").length;
  const isEven = lines.every((line) => tabsIn(line) === tabsIn(lines[0]));
  const unquoted = (cell: string) =>
    cell.replace(/^"(.*)"$/, (_, text) => text.replaceAll('""', '"'));
  return lines.map((line) => (isEven ? line.split("\t") : line.trim().split(/\t+/)).map(unquoted));
}

/** Lines of words between commas, unlike lines of a word, a comma and a clue. */
function isCommaList(lines: readonly string[]): boolean {
  const itemsIn = (line: string) => line.split(listMark, 200).filter((item) => item.trim() !== "");
  if (lines.length === 1) return !clueMark.test(itemsIn(lines[0] ?? "")[0] ?? "");
  const isList = (line: string) => {
    const [first = "", ...rest] = itemsIn(line);
    if (clueMark.test(first)) return false;
    const areWords = most(rest, (item) => countWords(item) === 1);
    return /,\s*$/.test(line) || rest.length > 4 || (rest.length > 1 && areWords);
  };
  const sample = lines.slice(0, 500);
  if (sample.flatMap(entriesIn).length > 1.5 * sample.length) return true;
  return most(lines, isList) || lines.slice(0, -1).every(isList);
}

/** Without the counts or the ranks that every line has. */
function withoutNumbers(lines: readonly string[]): readonly string[] {
  const numbering = [/\s\d[\d.,]*\s*$/, /^\s*\d+ +(?=\p{L})/u].find(
    (pattern) => lines.length > 1 && lines.every((line) => pattern.test(line)),
  );
  return numbering ? lines.map((line) => line.replace(numbering, "")) : lines;
}

function splitAt(line: string, mark: RegExp): Row | undefined {
  const found = mark.exec(line.slice(0, 80));
  if (!found || !headword.test(line.slice(0, found.index))) return undefined;
  const clue = line.slice(found.index + found[0].length);
  return [line.slice(0, found.index), found[0].endsWith("(") ? clue.replace(/\)$/, "") : clue];
}

/** A comma, or a colon before a capital, may be part of a name. It parts a clue off if most lines have one, or after a small word. */
function clueMarkOf(lines: readonly string[]): RegExp {
  const usual = [/[,;]\s*/, /:\s*/, /\s*=\s*/].filter((mark) =>
    most(lines, (line) => splitAt(line, mark) !== undefined),
  );
  const isOfWords = most(lines, (line) => /^[^\s,]+(?:$|[,:]|\s[-–—(])/.test(line));
  const afterSmallWord = isOfWords ? [/(?<=^\p{Ll}\S*)(?::\s|, (?=[^\s,]+ \p{L}))/u] : [];
  const always = /\s[-–—]\s|\s?—|[-–]\s|:\s(?=\p{Ll})|\s\(/u;
  const marks = [always, ...usual, ...afterSmallWord];
  return new RegExp(marks.map(({ source }) => source).join("|"), "u");
}

/** A spelling bee's list gives a second spelling after a comma: `artifact, artefact`. */
function withoutVariant(line: string): string {
  const [first, second] = (line.includes(",") && splitAt(line, /, /)) || [];
  if (first === undefined || second === undefined || second.length > 80) return line;
  const [one, other] = [first.toLowerCase(), withoutEmphasis(second).toLowerCase()];
  return distance(one, other) <= one.length / 3 ? first : line;
}

/** Rows of one cell may still hold a word and its clue, or several words. */
function withCellsFound(rows: readonly Row[], isCsv: boolean): readonly Row[] {
  if (rows.some((row) => row.length > 1)) return rows;
  const lines = withoutNumbers(rows.map(([line = ""]) => line.trim()));
  if (!isCsv && isCommaList(lines)) {
    return lines.flatMap((line) => line.split(listMark)).map((word) => [word]);
  }
  const mark = clueMarkOf(lines);
  return lines.map((line) => splitAt(line, mark) ?? [withoutVariant(line)]);
}

/** One word a line, with or without a mark, a count or a clue; words between commas; a table; Anki; or Hunspell. */
export function rowsOf(saved: string, name: string): Sorted {
  checkLineLengths(saved, name);
  if (saved.length > longestByHand && !/[^\p{L}'\n]/u.test(saved)) {
    return { rows: saved.split("\n").map((word) => [word]), leftOut: [] };
  }
  // What cannot be seen would hide a line's number, or make a word that nobody can spell.
  const text = printableLines(saved).replace(/[\u00ad\u200b\u200e\u200f\ufeff]/g, "");
  const cards = ankiRows(text);
  if (cards) return { rows: cards, leftOut: [] };
  // Endless spaces would make every pattern below slow.
  const lines = text
    .replace(/[^\S\n]{200,}/g, "\t")
    .split("\n")
    .filter((line) => /^\s*(?!```)[^\s#]/.test(line));
  if (isHunspell(lines, name)) return { rows: hunspellRows(lines), leftOut: [] };
  const isCsv = extensionOf(name) === ".csv" || looksLikeCsv(lines);
  const isMarkdown = lines.slice(0, 20).some((line) => /^\s*\|[ :]*--/.test(line));
  let table: Row[];
  if (isMarkdown) table = markdownRows(lines);
  else table = isCsv ? csvRows(lines) : cellsOfLines(withoutNumbers(lines));

  const gaps = /^\s*(\S.*)\n[ \t,;]*\n\s*\S.*\n(\s*\n)?/.exec(text.slice(0, 2000));
  const sorted = sortRows(table, gaps !== null && gaps[1]?.trim() === lines[0]?.trim() && !gaps[2]);
  const { rows, leftOut } = tableRows(withCellsFound(sorted.rows, isCsv), isCsv);
  return { rows, leftOut: [...sorted.leftOut, ...leftOut] };
}
