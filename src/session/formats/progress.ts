import * as v from "valibot";
import { formatVersion, parseRecord } from "./format.ts";

// Members that this version does not know are kept.
const progressSchema = v.looseObject({
  format: v.literal(formatVersion),
  /** The flags last chosen on screen. */
  flags: v.fallback(v.record(v.string(), v.string()), {}),
  /** The game's own part, which its `Records.readLearned` checks. */
  learned: v.optional(v.unknown()),
});

/** What is kept of a player's dealings with a game that the history cannot give back. */
export type Progress = v.InferOutput<typeof progressSchema>;

export const blankProgress: Progress = { format: formatVersion, flags: {} };

/** Undefined if the text is damaged. `name` is for a message. */
export function parseProgress(text: string, name: string): Progress | undefined {
  return parseRecord(progressSchema, text, name);
}

/** The progress in a profile of coinop 0.2 or earlier, which kept it beside the cache. */
export function progressInProfile(text: string, name: string): Progress | undefined {
  const { flags = {}, learned } = parseProgress(text, name) ?? {};
  const isEmpty = learned === undefined && Object.keys(flags).length === 0;
  return isEmpty ? undefined : { ...blankProgress, flags, learned };
}
