import type { Finished } from "../../contract/records.ts";
import { longestName } from "../../engine/limits.ts";
import { formatVersion } from "./format.ts";

export const memberNamePattern = /^[a-z][a-zA-Z0-9]{0,39}$/;
export const lastMillisecondOf9999 = 253_402_300_799_999;
export const outcomes = ["won", "lost", "drawn"] as const;

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isName(value: unknown): boolean {
  return isText(value) && value !== "" && value.length <= longestName;
}

function isTime(at: unknown): boolean {
  return typeof at === "number" && Number.isInteger(at) && at >= 0 && at <= lastMillisecondOf9999;
}

/** A history repeats a few names many times over. */
const soundNames = new Set<string>();

function isMemberName(name: string): boolean {
  if (soundNames.has(name)) return true;
  const isSound = memberNamePattern.test(name);
  if (isSound) soundNames.add(name);
  return isSound;
}

function isRecordOf(record: unknown, isMember: (value: unknown) => boolean): boolean {
  if (!isObject(record)) return false;
  for (const name in record) {
    if (!isMemberName(name) || !isMember(record[name])) return false;
  }
  return true;
}

/**
 * Whether a record fits the history's schema. The schema says why one does not, but on a long
 * history it costs as much as the reading and parsing together.
 */
export function isResult(record: unknown): record is Finished {
  if (!isObject(record)) return false;
  const { outcome, helped, unranked, daily, details } = record;
  return (
    record.format === formatVersion &&
    isName(record.id) &&
    isName(record.game) &&
    isTime(record.at) &&
    isText(record.mode) &&
    (outcome === undefined || outcomes.some((known) => known === outcome)) &&
    (helped === undefined || typeof helped === "boolean") &&
    (unranked === undefined || isText(unranked)) &&
    (daily === undefined || isText(daily)) &&
    isRecordOf(record.figures, Number.isFinite) &&
    (details === undefined || isRecordOf(details, isText))
  );
}
