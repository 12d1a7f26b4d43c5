import Papa from "papaparse";
import type { Finished, Imported } from "../../contract/records.ts";
import { InputError } from "../../engine/input-error.ts";
import { isDate } from "../../text/calendar.ts";
import { quoted } from "../../text/phrases.ts";
import { printableLines } from "../../text/printable.ts";
import { findSheet, sheetBoolean, sheetNumber } from "../../text/sheet.ts";
import { formatVersion } from "./format.ts";
import { isResult, resultFault } from "./result.ts";

const fixedColumns = [
  "format",
  "id",
  "game",
  "at",
  "mode",
  "outcome",
  "helped",
  "unranked",
  "daily",
];

// A spreadsheet would run text that begins like a formula. An apostrophe before it keeps it text,
// and one before an apostrophe or a blank keeps those apart from what a spreadsheet adds.
export function asText(text = ""): string {
  return printableLines(text).replace(/^(?=[\s=+\-@'])/, "'");
}

function fromText(cell: string): string {
  return cell.trimStart().replace(/^'(?=[\s=+\-@'])/, "");
}

// Headings have no capitals, so that they mean the same in any letter case.
function heading(group: string, name: string): string {
  return `${group}.${name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)}`;
}

function memberName(column: string): string {
  return column
    .slice(column.indexOf(".") + 1)
    .replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

function memberNames(results: readonly Finished[], group: "figures" | "details"): string[] {
  return [...new Set(results.flatMap((result) => Object.keys(result[group] ?? {})))].sort();
}

function own<Value>(
  record: Readonly<Record<string, Value>> | undefined,
  name: string,
): Value | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

export function formatCsv(results: readonly Finished[]): string {
  const figures = memberNames(results, "figures");
  const details = memberNames(results, "details");
  const header = [
    ...fixedColumns,
    ...figures.map((name) => heading("figures", name)),
    ...details.map((name) => heading("details", name)),
  ];
  const rows = results.map((result) => [
    formatVersion,
    asText(result.id),
    asText(result.game),
    new Date(result.at).toISOString(),
    asText(result.mode),
    result.outcome,
    result.helped ?? false,
    asText(result.unranked),
    asText(result.daily),
    ...figures.map((name) => own(result.figures, name)),
    ...details.map((name) => asText(own(result.details, name))),
  ]);
  return `${Papa.unparse([header, ...rows], { newline: "\n" })}\n`;
}

function spoilt(column: string, cell: string, wanted: string): never {
  throw new InputError(`${column} is ${quoted(cell)}, not ${wanted}`);
}

function parseTime(cell: string): number {
  const exact = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:?\d\d)$/i.test(cell);
  const at = exact ? Date.parse(cell) : Number.NaN;
  return Number.isNaN(at) ? spoilt("at", cell, "a time such as 2026-03-09T14:05:00.000Z") : at;
}

/** A spreadsheet may put a date's parts in any order. The right one lies nearest to the game's end. */
function parseDaily(cell: string, at: number): string | undefined {
  if (cell === "") return undefined;
  if (isDate(cell)) return cell;
  const [, first = "", second = "", third = ""] = /^(\d+)[-/. ]+(\d+)[-/. ]+(\d+)/.exec(cell) ?? [];
  const orders = [
    [first, second, third],
    [third, first, second],
    [third, second, first],
  ] as const;
  const distance = (date: string) => Math.abs(Date.parse(date) - at);
  const [nearest] = orders
    .map(
      ([year, month, day]) =>
        `${year.padStart(4, "20")}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`,
    )
    .filter(isDate)
    .sort((one, other) => distance(one) - distance(other));
  return nearest ?? spoilt("daily", cell, "a date such as 2026-03-09");
}

function parseFigure(column: string, cell: string): number {
  // Figures have two decimals at most, so three digits after a mark may well be thousands.
  const value = /[.,]\d{3}$/.test(cell.trim()) ? undefined : sheetNumber(cell);
  return value ?? spoilt(column, cell, "a number with at most two decimals");
}

function parseRow(columns: readonly string[], cells: readonly string[]): Finished {
  if (cells.slice(columns.length).some((cell) => cell.trim() !== "")) {
    throw new InputError("the row has more cells than the header");
  }
  const cellOf = (column: string) => cells[columns.indexOf(column)] ?? "";
  const word = (column: string) => fromText(cellOf(column).trim());
  const filled = (group: string) =>
    columns.filter((column) => column.startsWith(`${group}.`) && cellOf(column).trim() !== "");
  const format = sheetNumber(word("format")) ?? formatVersion;
  if (format > formatVersion)
    throw new InputError(`it is in format ${format}, from a newer coinop`);
  const at = parseTime(word("at"));
  const result = {
    id: word("id"),
    game: word("game").toLowerCase(),
    at,
    mode: word("mode"),
    outcome: word("outcome").toLowerCase() || undefined,
    helped: sheetBoolean(word("helped")) ?? spoilt("helped", word("helped"), "true or false"),
    unranked: word("unranked") || undefined,
    daily: parseDaily(word("daily"), at),
    figures: Object.fromEntries(
      filled("figures").map((column) => [memberName(column), parseFigure(column, cellOf(column))]),
    ),
    details: Object.fromEntries(
      filled("details").map((column) => [memberName(column), fromText(cellOf(column))]),
    ),
  };
  if (format === formatVersion && isResult(result)) return result;
  throw new InputError(resultFault(result) ?? `coinop has no format ${format}`);
}

/** Reads our own CSV, also after a spreadsheet has saved it. Undefined if the text is not that. */
export function parseCsv(text: string): Imported | undefined {
  const sheet = findSheet(text, (names) =>
    ["id", "game", "at", "mode"].every((name) => names.includes(name)),
  );
  if (!sheet) return undefined;
  const columns = sheet.header.cells.map((cell) => cell.trim().toLowerCase());
  const imported: Imported = { results: [], skipped: [] };
  sheet.forEachRow(({ line, cells }) => {
    try {
      imported.results.push(parseRow(columns, cells));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      imported.skipped.push({ line, cause: error.message });
    }
  });
  return imported;
}
