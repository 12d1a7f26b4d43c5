import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync, readSync } from "node:fs";
import { dirname } from "node:path";
import type { Finished } from "../../contract/records.ts";
import { InputError } from "../../engine/input-error.ts";
import { causeOf } from "../../node/files/system-error.ts";
import { readIfThere } from "../../node/storage/disk.ts";
import { numberedLines } from "../../text/numbered-lines.ts";
import { count, listed } from "../../text/phrases.ts";
import { printableJson } from "../../text/printable.ts";
import { formatVersion, newerFormatOf, parseJson } from "../formats/format.ts";
import { isResult } from "../formats/is-result.ts";

/** A record with its members in order, and without those that are empty. */
function tidied<Value>(record: Readonly<Record<string, Value>>): Record<string, Value | undefined> {
  const tidy: Record<string, Value | undefined> = {};
  for (const name of Object.keys(record).sort()) {
    if (record[name] !== "") tidy[name] = record[name];
  }
  return tidy;
}

/** A result's line, the same whichever way the result came, with nothing empty in it. */
export function formatResult(result: Finished): string {
  const details = tidied(result.details ?? {});
  const record = {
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
  return `${printableJson(record)}\n`;
}

function endsTorn(file: number): boolean {
  const { size } = fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && last.toString() !== "\n";
}

const linesAWrite = 1000;

/** Whole lines go in single appending writes, so games that finish at once cannot interleave. */
export function appendResults(path: string, results: readonly Finished[]): void {
  mkdirSync(dirname(path), { recursive: true });
  const file = openSync(path, "a+");
  try {
    for (let start = 0; start < results.length; start += linesAWrite) {
      const lines = results.slice(start, start + linesAWrite).map(formatResult);
      // A line torn by a kill must not swallow the next.
      appendFileSync(file, (endsTorn(file) ? "\n" : "") + lines.join(""));
    }
  } finally {
    closeSync(file);
  }
}

export interface History {
  /** In the order of the file. */
  readonly results: Finished[];
  /** The numbers of the lines that could not be read. */
  readonly damaged: number[];
  readonly newer: number[];
}

export function parseHistory(text: string): History {
  const history: History = { results: [], damaged: [], newer: [] };
  for (const { line, content } of numberedLines(text)) {
    const record = parseJson(content);
    if (isResult(record)) history.results.push(record);
    else history[newerFormatOf(record) === undefined ? "damaged" : "newer"].push(line);
  }
  return history;
}

function lineNumbers(lines: readonly number[]): string {
  const shown = lines.slice(0, 5).map(String);
  if (lines.length > shown.length) shown.push(count(lines.length - shown.length, "other"));
  return `${lines.length === 1 ? "line" : "lines"} ${listed(shown, "and")}`;
}

export function readHistory(path: string, warn: (message: string) => void): Finished[] {
  let text: string | undefined;
  try {
    text = readIfThere(path);
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
  const { results, damaged, newer } = parseHistory(text ?? "");
  if (damaged.length > 0) warn(`${path}, ${lineNumbers(damaged)}: damaged, and skipped.`);
  if (newer.length > 0) {
    warn(`${path}, ${lineNumbers(newer)}: in a newer format, left untouched and skipped.`);
  }
  return results;
}
