import * as v from "valibot";
import { longestName } from "../../engine/limits.ts";
import { formatVersion } from "./format.ts";
import { lastMillisecondOf9999, memberNamePattern, outcomes } from "./is-result.ts";

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(longestName));
const memberName = v.pipe(v.string(), v.regex(memberNamePattern));

/** What `isResult` checks, in a form that can say what is wrong with an imported row. */
export const resultSchema = v.object({
  format: v.literal(formatVersion),
  id: name,
  game: name,
  at: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(lastMillisecondOf9999)),
  mode: v.string(),
  outcome: v.optional(v.picklist(outcomes)),
  helped: v.optional(v.boolean()),
  unranked: v.optional(v.string()),
  daily: v.optional(v.string()),
  figures: v.record(memberName, v.pipe(v.number(), v.finite())),
  details: v.optional(v.record(memberName, v.string())),
});
