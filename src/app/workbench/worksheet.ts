// A machine with its name and its test strings: what is saved, and what a link carries.
import * as v from "valibot";
import { InputError } from "../../engine/input-error.ts";
import { isTooLong } from "../../machines/limits.ts";
import { tidyName } from "../../machines/names.ts";
import {
  formatRecord,
  NewerFormat,
  newerFormatOf,
  parseJson,
} from "../../session/formats/format.ts";
import { checked, shortText, wholeNumber } from "../../text/checked.ts";
import { type Draft, emptyDraft, farthest } from "./draft.ts";
import { longestTest, mostTests, type Test } from "./tests.ts";

export interface Worksheet {
  readonly name: string;
  readonly draft: Draft;
  readonly tests: readonly Test[];
}

export const emptyWorksheet: Worksheet = { name: "My machine", draft: emptyDraft, tests: [] };

const format = 1;

function worksheetSchema() {
  const text = v.pipe(v.string(), v.transform(tidyName));
  const word = v.pipe(
    text,
    v.check((given) => !isTooLong(given), "it is too long"),
  );
  const name = v.pipe(word, v.nonEmpty("it is empty"));
  const coordinate = wholeNumber(-farthest, farthest);
  const state = wholeNumber(0, Infinity);
  return v.object({
    format: v.literal(format),
    name,
    states: v.array(
      v.object({
        name,
        x: coordinate,
        y: coordinate,
        final: v.optional(v.boolean(), false),
        output: v.optional(word),
        about: v.optional(text),
      }),
    ),
    start: v.optional(state),
    transitions: v.array(v.tuple([state, v.nullable(name), state, v.optional(word, "")])),
    symbols: v.array(name),
    missing: v.picklist(["reject", "stay"]),
    tests: v.pipe(
      v.array(
        v.object({
          string: v.pipe(shortText(longestTest), text),
          accepted: v.optional(v.boolean()),
        }),
      ),
      v.maxLength(mostTests),
    ),
  });
}

export function worksheetText({ name, draft, tests }: Worksheet): string {
  const numbers = new Map<number | undefined, number>(draft.states.map(({ id }, at) => [id, at]));
  return formatRecord({
    format,
    name,
    states: draft.states.map(({ name, place, final, output, about }) => ({
      name,
      ...place,
      final: final || undefined,
      output,
      about,
    })),
    start: numbers.get(draft.start),
    transitions: draft.transitions.map(({ from, event, to, output }) => [
      numbers.get(from),
      event ?? null,
      numbers.get(to),
      ...(output ? [output] : []),
    ]),
    symbols: draft.symbols,
    missing: draft.missing,
    tests,
  });
}

export function isWorksheetText(text: string): boolean {
  return /^\s*\{\s*"(format|name|missing)"\s*:/.test(text);
}

function worksheetIn(record: unknown): Worksheet {
  if (record === undefined) throw new InputError("it is cut off or damaged");
  const { name, tests, start, symbols, missing, ...read } = checked(worksheetSchema(), record);
  const states = read.states.map(({ x, y, ...state }, id) => ({ ...state, id, place: { x, y } }));
  const transitions = read.transitions.map(([from, event, to, output]) => ({
    from,
    to,
    event: event ?? undefined,
    output,
  }));
  const isThere = (id: number) => id < states.length;
  if (!transitions.every(({ from, to }) => isThere(from) && isThere(to)) || !isThere(start ?? -1)) {
    throw new InputError("an arrow joins a state that is not there");
  }
  if (new Set(states.map(({ name }) => name)).size < states.length) {
    throw new InputError("two states have one name");
  }
  return { name, tests, draft: { states, transitions, start, symbols, missing } };
}

/** `source` is for a message. */
export function readWorksheet(text: string, source: string): Worksheet {
  const record = parseJson(text);
  const newer = newerFormatOf(record, format);
  if (newer !== undefined) throw new NewerFormat(source, newer);
  try {
    return worksheetIn(record);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${source} is not a machine of the workbench: ${error.message}.`);
  }
}
