import * as v from "valibot";
import { longestName } from "../../engine/limits.ts";
import { wholeNumber } from "../../text/checked.ts";
import { formatVersion } from "./format.ts";

const lastMillisecondOf9999 = 253_402_300_799_999;

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(longestName));
const memberName = v.pipe(v.string(), v.regex(/^[a-z][a-zA-Z0-9]{0,39}$/));

/** One line of the history. */
export const resultSchema = v.object({
  format: v.literal(formatVersion),
  id: name,
  game: name,
  at: wholeNumber(0, lastMillisecondOf9999),
  mode: v.string(),
  outcome: v.optional(v.picklist(["won", "lost", "drawn"])),
  helped: v.optional(v.boolean()),
  unranked: v.optional(v.string()),
  daily: v.optional(v.string()),
  figures: v.record(memberName, v.pipe(v.number(), v.finite())),
  details: v.optional(v.record(memberName, v.string())),
});
