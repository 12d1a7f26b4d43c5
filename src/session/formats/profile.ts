import * as v from "valibot";
import { type Flags, type FlagValues, parseFlag } from "../../contract/flags.ts";
import { formatVersion, NewerFormat, newerFormatOf, parseJson } from "./format.ts";

const bestSchema = v.object({ mode: v.string(), value: v.number(), id: v.string() });

const derivedSchema = v.object({
  /** How far the history has been read, as `Storage.readAfter` marks it. */
  mark: v.string(),
  /** When the newest result ended. */
  latest: v.number(),
  recentIds: v.array(v.string()),
  /** The dates of the daily games that were finished, in order. */
  dailies: v.array(v.string()),
  digestVersion: v.optional(v.number()),
  digest: v.optional(v.unknown()),
});

const profileSchema = v.object({
  format: v.literal(formatVersion),
  /** The best of each mode, with the id of its result, whose replay is kept. */
  bests: v.array(bestSchema),
  /** The flags last chosen on screen, as text. */
  flags: v.record(v.string(), v.string()),
  /** The game's own part. */
  learned: v.optional(v.unknown()),
  /** With `bests`, what follows from the history. Without it, both are made again. */
  derived: v.fallback(v.optional(derivedSchema), undefined),
});

export type Best = v.InferOutput<typeof bestSchema>;
export type Derived = v.InferOutput<typeof derivedSchema>;

/** What a game remembers between rounds. */
export type Profile = v.InferOutput<typeof profileSchema>;

export const blankProfile: Profile = { format: formatVersion, bests: [], flags: {} };

/** A profile, or undefined if its text is damaged. `name` is for a message. */
export function parseProfile(text: string, name: string): Profile | undefined {
  const record = parseJson(text);
  const newer = newerFormatOf(record);
  if (newer !== undefined) throw new NewerFormat(name, newer);
  const parsed = v.safeParse(profileSchema, record);
  return parsed.success ? parsed.output : undefined;
}

export function formatProfile(profile: Profile): string {
  return `${JSON.stringify(profile)}\n`;
}

/** Stored flags that still parse. One that no longer does is not worth stopping a game for. */
export function parseRemembered(
  flags: Flags,
  stored: Readonly<Record<string, string>>,
): FlagValues {
  const entries = Object.entries(flags).flatMap(([name, flag]) => {
    const text = stored[name];
    try {
      return text === undefined ? [] : [[name, parseFlag(flag, text, name)] as const];
    } catch {
      return [];
    }
  });
  return Object.fromEntries(entries);
}
