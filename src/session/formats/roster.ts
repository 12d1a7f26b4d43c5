// players.json: who plays in this home. Someone who plays alone has no such file.

import * as v from "valibot";
import { formatVersion, parseRecord } from "./format.ts";

export const playerColours = ["blue", "orange", "green", "purple", "pink", "teal", "gold"] as const;
export const playerPictures = [
  "cat",
  "dog",
  "frog",
  "owl",
  "rabbit",
  "panda",
  "penguin",
  "turtle",
  "whale",
  "octopus",
  "bee",
  "rocket",
] as const;

export const playerId = /^[a-z0-9]{16}$/;

/** A player as the list and a backup hold them. */
export const personSchema = v.object({
  /** Stays the same through a new name, and on another machine. */
  id: v.pipe(v.string(), v.regex(playerId)),
  name: v.pipe(v.string(), v.nonEmpty()),
  colour: v.fallback(v.picklist(playerColours), playerColours[0]),
  picture: v.fallback(v.picklist(playerPictures), playerPictures[0]),
});

// Members that this version does not know are kept.
const entrySchema = v.looseObject({
  ...personSchema.entries,
  /** Set for the player whose files lie at the top of the home, and not in a folder. */
  first: v.optional(v.boolean()),
});
const rosterSchema = v.looseObject({
  format: v.literal(formatVersion),
  players: v.pipe(v.array(entrySchema), v.nonEmpty()),
});

export type Person = v.InferOutput<typeof personSchema>;
export type RosterEntry = v.InferOutput<typeof entrySchema>;
export type Roster = v.InferOutput<typeof rosterSchema>;

/** Undefined if the text is damaged. `name` is for a message. */
export function parseRoster(text: string, name: string): Roster | undefined {
  return parseRecord(rosterSchema, text, name);
}
