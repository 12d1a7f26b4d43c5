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
const fileSchema = v.object({
  file: v.string(),
  /** What options and the shelf call it, if it is one of the user's files. */
  path: v.optional(v.string()),
  /** An opened file may be an EPUB, so its text is in base 64. */
  text: v.string(),
});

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

/** One line of JSON, with its flags and its members called `path` following the files that moved. */
export function withNewPaths(json: string, moved: ReadonlyMap<string, string>): string {
  const record = parseJson(json);
  if (record === undefined || moved.size === 0) return json;
  const follow = (value: unknown) => (typeof value === "string" && moved.get(value)) || value;
  return JSON.stringify(record, (name, value: unknown) => {
    if (name !== "flags" || !value) return name === "path" ? follow(value) : value;
    return Object.fromEntries(Object.entries(value).map(([flag, each]) => [flag, follow(each)]));
  });
}
