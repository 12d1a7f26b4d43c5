// A backup is JSON lines: a header, a line for each file, and then the history's own lines.

import * as v from "valibot";
import type { Finished, Imported } from "../../contract/records.ts";
import { numberedLines } from "../../text/numbered-lines.ts";
import { printableJson } from "../../text/printable.ts";
import { formatVersion, NewerFormat, newerFormatOf, parseJson } from "./format.ts";
import { formatResult, parseResultLines } from "./history-lines.ts";

const headerSchema = v.object({
  backup: v.literal("coinop"),
  files: v.number(),
  results: v.number(),
});
const fileSchema = v.object({ file: v.string(), text: v.string() });

/** `file` is a name in the storage. */
export type BackedUpFile = v.InferOutput<typeof fileSchema>;

export interface Backup extends Imported {
  readonly files: BackedUpFile[];
  /** How many of the lines that its header promises are not there. */
  readonly missingLines: number;
}

export function* backupLines(
  files: readonly BackedUpFile[],
  results: readonly Finished[],
): Generator<string, void> {
  const header = {
    format: formatVersion,
    backup: "coinop",
    files: files.length,
    results: results.length,
  };
  yield `${JSON.stringify(header)}\n`;
  for (const file of files) yield `${printableJson(file)}\n`;
  for (const result of results) yield formatResult(result);
}

/** Undefined if the text is no backup. */
export function parseBackup(text: string, name: string): Backup | undefined {
  const lines = numberedLines(text);
  const first = lines.next().value;
  const header = parseJson(first?.content ?? "");
  if (!first || !v.is(v.pick(headerSchema, ["backup"]), header)) return undefined;
  const newer = newerFormatOf(header);
  if (newer !== undefined) throw new NewerFormat(name, newer);

  const files: BackedUpFile[] = [];
  const taken = new Set([first.line]);
  for (const { line, content } of lines) {
    const record = content.includes('"file"') ? parseJson(content) : undefined;
    if (!v.is(fileSchema, record)) continue;
    files.push(record);
    taken.add(line);
  }
  const { results, skipped: others } = parseResultLines(text);
  const skipped = others.filter(({ line }) => !taken.has(line));
  const promised = v.is(headerSchema, header) ? header.files + header.results : 0;
  // A last line that was cut in two is as good as missing.
  const torn = skipped.length > 0 && !/[}\n]\s*$/.test(text.slice(-80)) ? 1 : 0;
  const found = files.length + results.length + skipped.length - torn;
  const missingLines = Math.max(0, promised - found);
  return { files, results, skipped, missingLines };
}
