// A backup is JSON lines: a header, a line for each file, and then the history's own lines.
// In format 2 those are the household's, and each player's follow a line that names the player.

import * as v from "valibot";
import type { Finished, Skipped } from "../../contract/records.ts";
import { type NumberedLine, numberedLines } from "../../text/numbered-lines.ts";
import { printableJson } from "../../text/printable.ts";
import { NewerFormat, newerFormatOf, parseJson } from "./format.ts";
import { formatResult, parseResultLines } from "./history-lines.ts";
import { type Person, personSchema } from "./roster.ts";

const formatWithoutPlayers = 1;
const formatWithPlayers = 2;

const headerSchema = v.object({ backup: v.literal("coinop") });
const countsSchema = v.object({ files: v.number(), results: v.number() });
const withPlayersSchema = v.object({ format: v.literal(formatWithPlayers), lines: v.number() });
const playerLineSchema = v.object({ player: personSchema, ...countsSchema.entries });
const fileSchema = v.object({
  file: v.string(),
  /** What options and the shelf call it, if it is one of the user's files. */
  path: v.optional(v.string()),
  /** An opened file may be an EPUB, so its text is in base 64. */
  text: v.string(),
});

/** `file` is a name in the storage. */
export type BackedUpFile = v.InferOutput<typeof fileSchema>;

export interface BackupPart {
  readonly files: readonly BackedUpFile[];
  readonly results: readonly Finished[];
}

export interface PlayersPart extends BackupPart {
  readonly player: Person;
}

export interface Backup extends BackupPart {
  /** One without goes to whoever imports it. */
  readonly hasPlayers: boolean;
  readonly players: readonly PlayersPart[];
  readonly skipped: Skipped[];
  /** How many of the lines that its header promises are not there. */
  readonly missingLines: number;
}

function* partLines(heading: object, { files, results }: BackupPart): Generator<string, void> {
  yield `${printableJson({ ...heading, files: files.length, results: results.length })}\n`;
  for (const file of files) yield `${printableJson(file)}\n`;
  for (const result of results) yield formatResult(result);
}

export function* backupLines(
  top: BackupPart,
  players: readonly PlayersPart[] = [],
): Generator<string, void> {
  const lines = [top, ...players].reduce(
    (sum, { files, results }) => sum + files.length + results.length,
    players.length,
  );
  const header =
    players.length === 0
      ? { format: formatWithoutPlayers, backup: "coinop" }
      : { format: formatWithPlayers, backup: "coinop", lines };
  yield* partLines(header, top);
  for (const part of players)
    yield* partLines({ player: v.parse(personSchema, part.player) }, part);
}

function parsePart(lines: readonly NumberedLine[], skipped: Skipped[]): BackupPart {
  const files: BackedUpFile[] = [];
  const rest = lines.filter(({ content }) => {
    const record = content.includes('"file"') ? parseJson(content) : undefined;
    if (!v.is(fileSchema, record)) return true;
    files.push(record);
    return false;
  });
  const parsed = parseResultLines(rest);
  for (const each of parsed.skipped) skipped.push(each);
  return { files, results: parsed.results };
}

/** Each part's own count ends it, so that a damaged name cannot give one player's games to another. */
function byPlayer(header: unknown, lines: readonly NumberedLine[], skipped: Skipped[]) {
  const roomIn = (counts: unknown) =>
    v.is(countsSchema, counts) ? counts.files + counts.results : 0;
  const top: NumberedLine[] = [];
  const named: { player: Person; lines: NumberedLine[] }[] = [];
  let room = roomIn(header);
  for (const numbered of lines) {
    const { line, content } = numbered;
    const record = content.includes('"player"') ? parseJson(content) : undefined;
    const heading = record === undefined ? undefined : v.safeParse(playerLineSchema, record);
    if (heading?.success) {
      named.push({ player: heading.output.player, lines: [] });
      room = roomIn(heading.output);
    } else if (room-- > 0) (named.at(-1)?.lines ?? top).push(numbered);
    else skipped.push({ line, cause: "the line that names its player is damaged" });
  }
  return { top, named };
}

/** Undefined if the text is no backup. */
export function parseBackup(text: string, name: string): Backup | undefined {
  const all = numberedLines(text);
  const header = parseJson(all.next().value?.content ?? "");
  if (!v.is(headerSchema, header)) return undefined;
  const newer = newerFormatOf(header, formatWithPlayers);
  if (newer !== undefined) throw new NewerFormat(name, newer);

  const lines = [...all];
  const skipped: Skipped[] = [];
  const hasPlayers = v.is(withPlayersSchema, header);
  const { top, named } = hasPlayers ? byPlayer(header, lines, skipped) : { top: lines, named: [] };
  const part = parsePart(top, skipped);
  const players = named.map(({ player, lines }) => ({ player, ...parsePart(lines, skipped) }));
  const inTop = v.is(countsSchema, header) ? header.files + header.results : 0;
  // A last line that was cut in two is as good as missing.
  const torn = skipped.length > 0 && !/[}\n]\s*$/.test(text.slice(-80)) ? 1 : 0;
  const missingLines = Math.max(0, (hasPlayers ? header.lines : inTop) - lines.length + torn);
  skipped.sort((one, other) => one.line - other.line);
  return { ...part, hasPlayers, players, skipped, missingLines };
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
