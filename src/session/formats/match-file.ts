import * as v from "valibot";
import type { Game } from "../../contract/game.ts";
import { InputError } from "../../engine/input-error.ts";
import { itemAt } from "../../engine/lists.ts";
import { checkLogLength, type LogEntry, Match } from "../../engine/match.ts";
import { isRefused } from "../../engine/rules.ts";
import { checked } from "../../text/checked.ts";
import { numberedLines } from "../../text/numbered-lines.ts";
import { printableJson } from "../../text/printable.ts";
import { NewerFormat, newerFormatOf, parseJson } from "./format.ts";
import type { StoredFlags } from "./stored-flags.ts";

/** A match with what its file says about it. */
export interface StoredMatch {
  readonly game: string;
  readonly match: Match;
  /** The id that its result has or will have, so that one game cannot be counted twice. */
  readonly id?: string | undefined;
  /** The date of the daily game that it is. */
  readonly daily?: string | undefined;
  /** Whether it is a daily game that was started over. */
  readonly retried?: boolean | undefined;
  /** The flags that its session's later rounds are dealt with. Only a save keeps them. */
  readonly flags?: StoredFlags | undefined;
}

/** The version of saves and replays. Rules play an older one through `upgradeOptions`. */
const matchFormat = 2;

export const longestSeed = 255;

const headerSchema = v.object({
  format: v.picklist([1, matchFormat]),
  game: v.string(),
  // A later round adds its number to the user's seed.
  seed: v.pipe(v.string(), v.maxLength(longestSeed + 16)),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  id: v.optional(v.pipe(v.string(), v.regex(/^\w{1,64}$/))),
  retried: v.optional(v.boolean()),
  flags: v.fallback(v.optional(v.record(v.string(), v.string())), undefined),
  /** Marks the save of a finished round, from which its series goes on. */
  finished: v.optional(v.boolean()),
  options: v.unknown(),
});

const entrySchema = v.union([v.string(), v.object({ mark: v.picklist(["hint", "undo"]) })]);

/** A save or a replay, read as far as it can be without its game's rules. */
export interface MatchFile {
  readonly name: string;
  readonly header: v.InferOutput<typeof headerSchema>;
  /** Each line's entry, or undefined if the line is damaged. */
  readonly entries: readonly (LogEntry | undefined)[];
  /** Each entry's line number. An object for each would double the memory that a long game takes. */
  readonly lineNumbers: readonly number[];
}

export function formatEntries(entries: readonly LogEntry[]): string {
  return entries.map((entry) => `${printableJson(entry)}\n`).join("");
}

/** Whether a text begins as the files of `formatMatch` do, in any version. */
export function opensAsMatch(text: string): boolean {
  return /^\{"format":\d+,"game":"[^"]*","seed":/.test(text);
}

export function formatSave(stored: StoredMatch): string {
  return formatMatch(stored, { flags: stored.flags, finished: stored.match.over || undefined });
}

/** A replay. It is made to be shared, so it holds no flag, which might name a file. */
export function formatMatch({ game, match, id, daily, retried }: StoredMatch, saved = {}): string {
  const header = {
    format: matchFormat,
    game,
    seed: match.seed,
    id,
    daily,
    retried,
    ...saved,
    options: match.options,
  };
  return `${printableJson(header)}\n${formatEntries(match.log)}`;
}

export function parseMatchFile(text: string, name: string): MatchFile {
  const lines = numberedLines(text);
  const header = parseJson(lines.next().value?.content ?? "");
  const newer = newerFormatOf(header, matchFormat);
  if (newer !== undefined) throw new NewerFormat(name, newer);
  if (!v.is(headerSchema, header)) {
    throw new InputError(`${name} is not a coinop save or replay: its first line is no header.`);
  }
  const entries: (LogEntry | undefined)[] = [];
  const lineNumbers: number[] = [];
  for (const { content, line } of lines) {
    checkLogLength(entries.length);
    const entry = v.safeParse(entrySchema, parseJson(content));
    entries.push(entry.success ? entry.output : undefined);
    lineNumbers.push(line);
  }
  return { name, header: checked(headerSchema, header), entries, lineNumbers };
}

type Playable = Pick<Game, "rules" | "checkOptions">;

/** The match at its start. A file may come from anyone, so its options are checked. */
export function startOf({ name, header }: MatchFile, game: Playable): Match {
  try {
    const { format, options, seed } = header;
    const isOld = format < matchFormat;
    const upgraded = (isOld && game.rules.upgradeOptions?.(options, format)) || options;
    return new Match(game.rules, game.checkOptions(upgraded), seed);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${name}: the options cannot be played (${error.message}).`);
  }
}

export interface Fault {
  readonly line: number;
  readonly cause: string;
}

/** Plays a file's entries, passing over and reporting those that are damaged or refused. */
export function playThrough(file: MatchFile, game: Playable): { match: Match; faults: Fault[] } {
  const match = startOf(file, game);
  const faults: Fault[] = [];
  for (const [index, entry] of file.entries.entries()) {
    const line = itemAt(file.lineNumbers, index);
    const played = entry === undefined ? undefined : match.apply(entry);
    if (played === undefined) faults.push({ line, cause: "the line is damaged" });
    else if (isRefused(played))
      faults.push({ line, cause: `the move is refused (${played.refused})` });
  }
  return { match, faults };
}
