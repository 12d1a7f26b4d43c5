import * as v from "valibot";
import type { Finished } from "../../contract/records.ts";
import { formatVersion, parseRecord } from "./format.ts";
import { isResult } from "./result.ts";

const bestSchema = v.object({ mode: v.string(), value: v.number(), id: v.string() });

const derivedSchema = v.object({
  /** How far the history has been read, as `Storage.readAfter` marks it. */
  mark: v.string(),
  /** When the newest result ended. */
  latest: v.number(),
  recentIds: v.array(v.string()),
  /** The dates of the daily games that were finished, in order. */
  dailies: v.array(v.string()),
  /** Those of them that count toward a streak. */
  timelyDailies: v.array(v.string()),
  /** The first finish of each of the last few dates. */
  latestDailies: v.array(v.custom<Finished>(isResult)),
  digestVersion: v.optional(v.number()),
  digest: v.optional(v.unknown()),
});

// Members that this version does not know are kept.
const profileSchema = v.looseObject({
  format: v.literal(formatVersion),
  /** The best of each mode, with the id of its result, whose replay is kept. */
  bests: v.array(bestSchema),
  /** With `bests`, what follows from the history. Without it, both are made again. */
  derived: v.fallback(v.optional(derivedSchema), undefined),
});

export type Best = v.InferOutput<typeof bestSchema>;
export type Derived = v.InferOutput<typeof derivedSchema>;

/** A cache of what follows from a game's results. */
export type Profile = v.InferOutput<typeof profileSchema>;

export const blankProfile: Profile = { format: formatVersion, bests: [] };

/** A profile, or undefined if its text is damaged. `name` is for a message. */
export function parseProfile(text: string, name: string): Profile | undefined {
  return parseRecord(profileSchema, text, name);
}
