import type { Finished } from "../../contract/records.ts";
import { InputError } from "../../engine/input-error.ts";
import { fingerprint } from "../../text/fingerprint.ts";
import type { NumberedLine } from "../../text/numbered-lines.ts";
import { count, listed } from "../../text/phrases.ts";
import { formatResults, parseHistory } from "../formats/history-lines.ts";
import { type Storage, StorageError } from "../storage.ts";
import { historyName, reportedDamageName } from "../stored-names.ts";

export interface ParsedHistory {
  readonly results: Finished[];
  /** Of the text that holds them. */
  readonly length: number;
}

const linesAWrite = 1000;

/** Gives the length of what was written. */
export function appendResults(storage: Storage, results: readonly Finished[]): number {
  let length = 0;
  for (let start = 0; start < results.length; start += linesAWrite) {
    const lines = formatResults(results.slice(start, start + linesAWrite));
    storage.append(historyName, lines);
    length += lines.length;
  }
  return length;
}

/** The results whose ids are not among `known`, nor those of earlier ones. It adds to `known`. */
export function withoutRepeats(
  results: readonly Finished[],
  known = new Set<string>(),
): Finished[] {
  return results.filter(({ id }) => known.size < known.add(id).size);
}

/** One game's results, oldest first. An import appends old results after new ones. */
export function resultsOf(game: string, history: readonly Finished[]): Finished[] {
  return history.filter((result) => result.game === game).sort((one, other) => one.at - other.at);
}

function lineNumbers(lines: readonly NumberedLine[]): string {
  const shown = lines.slice(0, 5).map(({ line }) => String(line));
  if (lines.length > shown.length) shown.push(count(lines.length - shown.length, "other"));
  return `${lines.length === 1 ? "line" : "lines"} ${listed(shown, "and")}`;
}

/** A damaged line stays in the file for whoever wants to mend it, but is reported only once. */
function notYetReported(
  storage: Storage,
  damaged: readonly NumberedLine[],
): readonly NumberedLine[] {
  if (damaged.length === 0) return [];
  try {
    const reported = new Set(storage.read(reportedDamageName)?.split("\n"));
    const fresh = damaged.filter(({ content }) => !reported.has(fingerprint(content)));
    const lines = fresh.map(({ content }) => `${fingerprint(content)}\n`);
    if (fresh.length > 0) storage.append(reportedDamageName, lines.join(""));
    return fresh;
  } catch (error) {
    if (error instanceof StorageError) return damaged;
    throw error;
  }
}

/** Every result once, in the order of the file. */
export function readHistory(storage: Storage, warn: (message: string) => void): Finished[] {
  return readHistoryText(storage, warn).results;
}

/** The same, with the length of the text. */
export function readHistoryText(storage: Storage, warn: (message: string) => void): ParsedHistory {
  const path = storage.locate(historyName);
  let text: string | undefined;
  try {
    text = storage.read(historyName);
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    throw new InputError(`Cannot read ${path}: ${error.message}.`);
  }
  const { results, damaged, newer } = parseHistory(text ?? "");
  const unreported = notYetReported(storage, damaged);
  if (unreported.length > 0) warn(`${path}, ${lineNumbers(unreported)}: damaged, and skipped.`);
  if (newer.length > 0) {
    warn(`${path}, ${lineNumbers(newer)}: in a newer format, left untouched and skipped.`);
  }
  return { results: withoutRepeats(results), length: text?.length ?? 0 };
}
