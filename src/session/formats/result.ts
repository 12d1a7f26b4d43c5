// The one definition of a stored result. It is plain functions, since a history may have 100,000.
import type { Finished } from "../../contract/records.ts";
import { longestName } from "../../engine/limits.ts";

const lastMillisecondOf9999 = 253_402_300_799_999;
const memberName = /^[a-z][a-zA-Z0-9]{0,39}$/;
const outcomes: readonly unknown[] = [undefined, "won", "lost", "drawn"];

function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isName(value: unknown): boolean {
  return isText(value) && value !== "" && value.length <= longestName;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Every result of a game repeats a few names, so each is matched once. */
const soundNames = new Set<string>();
const mostSoundNames = 1000;

function isMemberName(name: string): boolean {
  if (soundNames.has(name)) return true;
  if (!memberName.test(name)) return false;
  if (soundNames.size < mostSoundNames) soundNames.add(name);
  return true;
}

function holdsOnly(record: unknown, isValid: (value: unknown) => boolean): boolean {
  if (!isRecord(record)) return false;
  for (const name in record) {
    if (!isMemberName(name) || !isValid(record[name])) return false;
  }
  return true;
}

/** Why a record is no result, if it is none. */
export function resultFault(record: unknown): string | undefined {
  if (!isRecord(record)) return "it is no record";
  const { id, game, at, mode, outcome, helped, unranked, daily, figures, details } = record;
  if (!isName(id)) return `id is not a name of 1 to ${longestName} characters`;
  if (!isName(game)) return `game is not a name of 1 to ${longestName} characters`;
  const isTime = typeof at === "number" && Number.isInteger(at) && at >= 0;
  if (!isTime || at > lastMillisecondOf9999) return "at is not a time from 1970 to 9999";
  if (!isText(mode)) return "mode is not a text";
  if (!outcomes.includes(outcome)) return "outcome is not won, lost or drawn";
  if (helped !== undefined && typeof helped !== "boolean") return "helped is not true or false";
  if (unranked !== undefined && !isText(unranked)) return "unranked is not a text";
  if (daily !== undefined && !isText(daily)) return "daily is not a text";
  if (!holdsOnly(figures, Number.isFinite)) return "figures are not numbers under plain names";
  const hasSoundDetails = details === undefined || holdsOnly(details, isText);
  return hasSoundDetails ? undefined : "details are not texts under plain names";
}

export function isResult(record: unknown): record is Finished {
  return resultFault(record) === undefined;
}
