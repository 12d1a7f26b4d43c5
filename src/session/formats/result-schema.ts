import * as v from "valibot";
import { longestName } from "../../engine/limits.ts";
import { wholeNumber } from "../../text/checked.ts";
import { formatVersion } from "./format.ts";

const lastMillisecondOf9999 = 253_402_300_799_999;

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(longestName));
const memberPattern = /^[a-z][a-zA-Z0-9]{0,39}$/;
const memberName = v.pipe(v.string(), v.regex(memberPattern));
const outcomes = ["won", "lost", "drawn"] as const;

/** One line of the history. */
export const resultSchema = v.object({
  format: v.literal(formatVersion),
  id: name,
  game: name,
  at: wholeNumber(0, lastMillisecondOf9999),
  mode: v.string(),
  outcome: v.optional(v.picklist(outcomes)),
  helped: v.optional(v.boolean()),
  unranked: v.optional(v.string()),
  daily: v.optional(v.string()),
  figures: v.record(memberName, v.pipe(v.number(), v.finite())),
  details: v.optional(v.record(memberName, v.string())),
});

type Members = Readonly<Record<string, unknown>>;

function hasMembers(value: unknown): value is Members {
  return typeof value === "object" && value !== null;
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isName(value: unknown): boolean {
  return isText(value) && value !== "" && value.length <= longestName;
}

function hasOnly(record: unknown, isValid: (value: unknown) => boolean): boolean {
  if (!hasMembers(record)) return false;
  for (const name in record) if (!memberPattern.test(name) || !isValid(record[name])) return false;
  return true;
}

/**
 * Whether a record fits `resultSchema`. Asking the schema would be a third of reading a history.
 * A test holds the two to the same answers.
 */
export function isResult(record: unknown): record is v.InferOutput<typeof resultSchema> {
  if (!hasMembers(record) || record.format !== formatVersion) return false;
  const { at, outcome, helped, unranked, daily, details } = record;
  return (
    isName(record.id) &&
    isName(record.game) &&
    typeof at === "number" &&
    Number.isInteger(at) &&
    at >= 0 &&
    at <= lastMillisecondOf9999 &&
    isText(record.mode) &&
    (outcome === undefined || outcomes.some((each) => each === outcome)) &&
    (helped === undefined || typeof helped === "boolean") &&
    (unranked === undefined || isText(unranked)) &&
    (daily === undefined || isText(daily)) &&
    hasOnly(record.figures, Number.isFinite) &&
    (details === undefined || hasOnly(details, isText))
  );
}
