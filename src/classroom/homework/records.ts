// What the stored forms of homework have in common: one JSON object with a format and a kind.
import * as v from "valibot";
import { InputError } from "../../engine/input-error.ts";
import { tidyName } from "../../machines/names.ts";
import { NewerFormat, newerFormatOf, parseJson } from "../../session/formats/format.ts";
import { checked, shortText } from "../../text/checked.ts";

export const homeworkFormat = 1;

const kindNames = {
  plan: "a plan",
  assignment: "an assignment",
  "hand-in": "a hand-in",
  homework: "a pupil's own copy of some homework",
};

export type Kind = keyof typeof kindNames;

/** What a text is, by how it begins. */
export function kindOf(opening: string): Kind | undefined {
  const [, kind] = /"kind"\s*:\s*"([\w-]+)"/.exec(/^\s*\{/.test(opening) ? opening : "") ?? [];
  return Object.keys(kindNames).find((name): name is Kind => name === kind);
}

export function lineOfText(longest: number) {
  return v.pipe(shortText(longest), v.transform(tidyName));
}

/** Throws an InputError that says what the text is instead, or what is wrong with it. */
export function recordIn<Value>(
  text: string,
  name: string,
  kind: Kind,
  schema: v.GenericSchema<unknown, Value>,
): Value {
  const found = kindOf(text);
  if (found !== kind) {
    const instead = found ? `${kindNames[found]}, not` : "not";
    throw new InputError(`${name} is ${instead} ${kindNames[kind]}.`);
  }
  const record = parseJson(text);
  if (record === undefined) throw new InputError(`${name} is cut off or damaged.`);
  const newer = newerFormatOf(record, homeworkFormat);
  if (newer !== undefined) throw new NewerFormat(name, newer);
  try {
    return checked(schema, record);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${name} is damaged (${error.message}).`);
  }
}
