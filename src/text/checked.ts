import {
  exactOptional,
  type GenericSchema,
  getDotPath,
  integer,
  literal,
  maxLength,
  maxValue,
  minValue,
  number,
  object,
  pipe,
  safeParse,
  string,
} from "valibot";
import { InputError } from "../engine/input-error.ts";
import { longestName } from "../engine/limits.ts";
import { printable } from "./printable.ts";

/** A value from outside as its schema types it, or an InputError that names the first fault. */
export function checked<Value>(schema: GenericSchema<unknown, Value>, value: unknown): Value {
  const parsed = safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const place = getDotPath(issue);
  const fault = place === null ? issue.message : `${place}: ${issue.message}`;
  const shown = [...printable(fault.slice(0, 400))];
  throw new InputError((shown.length > 160 ? [...shown.slice(0, 159), "…"] : shown).join(""));
}

export function wholeNumber(least: number, most: number) {
  return pipe(number(), integer(), minValue(least), maxValue(most));
}

export function shortText(longest: number) {
  return pipe(string(), maxLength(longest));
}

/** The event that reports a step of a machine. */
export function transitionSchema() {
  const name = shortText(longestName);
  const subject = exactOptional(name);
  return object({
    type: literal("transition"),
    machine: name,
    subject,
    from: name,
    event: name,
    to: name,
  });
}
