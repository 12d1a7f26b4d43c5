import type { Finished, Imported } from "../../contract/records.ts";
import { type NumberedLine, numberedLines } from "../../text/numbered-lines.ts";
import { printableJson } from "../../text/printable.ts";
import { formatVersion, newerFormatOf, parseJson } from "./format.ts";
import { isResult } from "./result.ts";

function isTidy(record: Readonly<Record<string, unknown>>): boolean {
  let last = "";
  for (const name in record) {
    if (name < last || record[name] === "") return false;
    last = name;
  }
  return true;
}

/** A record with its members in order, and without those that are empty. */
function tidied<Value>(record: Readonly<Record<string, Value>>): Record<string, Value | undefined> {
  if (isTidy(record)) return record;
  const tidy: Record<string, Value | undefined> = {};
  for (const name of Object.keys(record).sort()) {
    if (record[name] !== "") tidy[name] = record[name];
  }
  return tidy;
}

/** The same whichever way the result came, with nothing empty in it. */
function recordOf(result: Finished): object {
  const details = tidied(result.details ?? {});
  return {
    format: formatVersion,
    id: result.id,
    game: result.game,
    at: result.at,
    mode: result.mode,
    outcome: result.outcome,
    helped: result.helped || undefined,
    unranked: result.unranked,
    daily: result.daily,
    figures: tidied(result.figures),
    details: Object.keys(details).length > 0 ? details : undefined,
  };
}

export function formatResult(result: Finished): string {
  return `${printableJson(recordOf(result))}\n`;
}

/** A line for each of one or more results. One list is written sooner than its items one by one. */
export function formatResults(results: readonly Finished[]): string {
  const items = printableJson(results.map(recordOf)).slice(1, -1);
  // No text holds this, as its quotes would be escaped.
  return `${items.replaceAll('},{"format":', '}\n{"format":')}\n`;
}

export interface History {
  /** In the order of the text. */
  readonly results: Finished[];
  readonly damaged: NumberedLine[];
  readonly newer: NumberedLine[];
}

export function parseHistory(text: string): History {
  return parseLines(numberedLines(text));
}

function parseLines(lines: Iterable<NumberedLine>): History {
  const history: History = { results: [], damaged: [], newer: [] };
  for (const line of lines) {
    const record = parseJson(line.content);
    if (isResult(record) && "format" in record && record.format === formatVersion)
      history.results.push(record);
    else history[newerFormatOf(record) === undefined ? "damaged" : "newer"].push(line);
  }
  return history;
}

/** The same for an import, which names each line that it skips. */
export function parseResultLines(lines: Iterable<NumberedLine>): Imported {
  const { results, damaged, newer } = parseLines(lines);
  const skipped = [
    ...damaged.map(({ line }) => ({ line, cause: "it is damaged, or no result" })),
    ...newer.map(({ line }) => ({ line, cause: "it is in a newer format than this coinop reads" })),
  ];
  return { results, skipped: skipped.sort((one, other) => one.line - other.line) };
}
