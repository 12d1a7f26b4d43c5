import Papa from "papaparse";
import { InputError } from "../engine/input-error.ts";
import { grouped } from "./phrases.ts";

export interface SheetRow {
  /** The line of the file on which the row begins, from 1. */
  readonly line: number;
  /** As written: not trimmed. */
  readonly cells: readonly string[];
}

export interface Sheet {
  readonly delimiter: string;
  readonly header: SheetRow;
  /** Calls `visit` for each row under the header that is not empty, without holding them all. */
  forEachRow(visit: (row: SheetRow) => void): void;
}

const delimiters = [",", ";", "\t", "|"];
const linesSearched = 200;
/** Room for a machine's row of the most events with the longest names. */
const longestLine = 4_000_000;

/** Before a line is cut into cells, of which it could hold more than the memory does. */
export function checkLineLengths(text: string, source: string): void {
  for (let start = 0; start + longestLine < text.length; ) {
    const end = text.lastIndexOf("\n", start + longestLine);
    if (end < start) {
      throw new InputError(
        `${source} has a line longer than the limit of ${grouped(longestLine)} characters.`,
      );
    }
    start = end + 1;
  }
}

function parseRows(
  text: string,
  firstLine: number,
  delimiter: string,
  visit: (row: SheetRow) => void,
): void {
  let line = firstLine;
  const hasQuotes = text.includes('"');
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    // Fast mode would split the whole text before the first row.
    fastMode: false,
    step({ data: cells }) {
      if (cells.some((cell) => cell.trim() !== "")) visit({ line, cells });
      line += 1;
      for (const cell of hasQuotes ? cells : []) {
        if (cell.includes("\n")) line += cell.split("\n").length - 1;
      }
    },
  });
}

function cellsOf(line: string, delimiter: string): string[] {
  // A header is looked for many times over, and the parser takes long to set up.
  if (/^[^"\ufeff]+$/.test(line)) return line.split(delimiter);
  return Papa.parse<string[]>(line, { delimiter, newline: "\n", preview: 1 }).data[0] ?? [];
}

/**
 * Finds a table as spreadsheets save it: with any delimiter, under any title. The header is the
 * first line that `isHeader` accepts, given its cells trimmed and in lower case.
 */
export function findSheet(text: string, isHeader: (names: string[]) => boolean): Sheet | undefined {
  let offset = 0;
  for (const [index, lineText] of text.split("\n", linesSearched).entries()) {
    offset += lineText.length + 1;
    for (const delimiter of delimiters) {
      const cells = cellsOf(lineText, delimiter);
      if (!isHeader(cells.map((cell) => cell.trim().toLowerCase()))) continue;
      return {
        delimiter,
        header: { line: index + 1, cells },
        forEachRow: (visit) => parseRows(text.slice(offset), index + 2, delimiter, visit),
      };
    }
  }
  return undefined;
}

/** A cell's number, with a decimal point or comma. Undefined for all else, `1.7E+12` included. */
export function sheetNumber(cell: string): number | undefined {
  if (!/^\s*[+-]?\d+(?:[.,]\d+)?\s*$/.test(cell)) return undefined;
  const value = Number.parseFloat(cell.includes(",") ? cell.replace(",", ".") : cell);
  return Number.isFinite(value) ? value : undefined;
}

const truths = new Map([
  ...["true", "1", "yes", "wahr", "vrai", "verdadero"].map((word) => [word, true] as const),
  ...["false", "0", "no", "falsch", "faux", "falso", ""].map((word) => [word, false] as const),
]);

/** A cell's truth value, as spreadsheets write it. An empty cell is false. */
export function sheetBoolean(cell: string): boolean | undefined {
  return truths.get(cell.trim().toLowerCase());
}
