import { findSheet, type Sheet } from "../../../text/sheet.ts";
import { columnNamed, type Row, rowReader } from "./columns.ts";

export interface Table {
  /** Visits each row with the ways in which it can be read. */
  forEachRow(visit: (readings: readonly Row[], line: number) => void): void;
}

function isHeader(names: readonly string[]): boolean {
  const columns = names.map(columnNamed);
  return columns.includes("wpm") && (columns.includes("acc") || columns.includes("rawWpm"));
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
  if (sheet?.header.cells.some((name) => columnNamed(name) === "timestamp")) return sheet;
  const original = unwrapped(text);
  return original === undefined ? sheet : findSheet(original, isHeader);
}

/** Finds Monkeytype's results in a text, in either layout and however a spreadsheet saved them. */
export function findTable(text: string): Table | undefined {
  const sheet = findExport(text);
  if (!sheet) return undefined;
  const readingsOf = rowReader(sheet.header.cells);
  return {
    forEachRow: (visit) =>
      sheet.forEachRow(({ line, cells }) => {
        const readings = readingsOf(cells);
        // Two exports joined into one file repeat the header.
        if (readings[0]?.("wpm").toLowerCase() !== "wpm") visit(readings, line);
      }),
  };
}
