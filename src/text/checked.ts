import {
  type GenericSchema,
  getDotPath,
  integer,
  maxValue,
  minValue,
  number,
  pipe,
  safeParse,
} from "valibot";
import { InputError } from "../engine/input-error.ts";
import { truncate } from "./layout.ts";
import { printable } from "./printable.ts";

/** A value from outside as its schema types it, or an InputError that names the first fault. */
export function checked<Value>(schema: GenericSchema<unknown, Value>, value: unknown): Value {
  const parsed = safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const place = getDotPath(issue);
  const fault = place === null ? issue.message : `${place}: ${issue.message}`;
  throw new InputError(truncate(printable(fault.slice(0, 400)), 160));
}

export function wholeNumber(least: number, most: number) {
  return pipe(number(), integer(), minValue(least), maxValue(most));
}
