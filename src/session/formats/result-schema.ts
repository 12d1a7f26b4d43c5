import * as v from "valibot";
import { longestName } from "../../engine/limits.ts";
import { wholeNumber } from "../../text/checked.ts";
import { formatVersion } from "./format.ts";

const lastMillisecondOf9999 = 253_402_300_799_999;

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(longestName));
const memberName = /^[a-z][a-zA-Z0-9]{0,39}$/;

function hasOnly(record: unknown, isValid: (value: unknown) => boolean): boolean {
  if (typeof record !== "object" || record === null || Array.isArray(record)) return false;
  for (const name in record) {
    if (!memberName.test(name) || !isValid(record[name as keyof object])) return false;
  }
  return true;
}

/** `v.record` would be a sixth of reading a history, so it runs only to say what is wrong. */
function members<Value>(value: v.GenericSchema<Value>, isValid: (value: unknown) => boolean) {
  const sound = v.custom<Record<string, Value>>(() => true);
  const doubtful = v.record(v.pipe(v.string(), v.regex(memberName)), value);
  return v.lazy((record) => (hasOnly(record, isValid) ? sound : doubtful));
}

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
  figures: members(v.pipe(v.number(), v.finite()), Number.isFinite),
  details: v.optional(members(v.string(), (value) => typeof value === "string")),
});
