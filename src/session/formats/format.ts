import * as v from "valibot";
import { InputError } from "../../engine/input-error.ts";

/** The version of results, profiles, progress and settings. Saves and replays have their own. */
export const formatVersion = 1;

/** A record that a later coinop wrote. It is never changed or removed. */
export class NewerFormat extends InputError {
  constructor(name: string, format: number) {
    super(
      `${name} is in format ${format}, from a newer coinop. It is left untouched; upgrade to use it.`,
    );
  }
}

/** The format of a record, if it is newer than this program's. */
export function newerFormatOf(record: unknown, known = formatVersion): number | undefined {
  const format =
    typeof record === "object" && record !== null && "format" in record && record.format;
  return typeof format === "number" && format > known ? format : undefined;
}

/** One line's JSON, or undefined if it is damaged. */
export function parseJson(text: string): unknown {
  // Trimming also drops the byte order mark that an editor may have added.
  const json = text.trim();
  // All our records are objects or strings. A failed parse is slow, and a stranger's file has many.
  if (!/^(\{\s*)?"/.test(json) || !json.endsWith(json.startsWith("{") ? "}" : '"'))
    return undefined;
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** A file that is one record, or undefined if it is damaged. `name` is for a message. */
export function parseRecord<Value>(
  schema: v.GenericSchema<unknown, Value>,
  text: string,
  name: string,
): Value | undefined {
  const record = parseJson(text);
  const newer = newerFormatOf(record);
  if (newer !== undefined) throw new NewerFormat(name, newer);
  const parsed = v.safeParse(schema, record);
  return parsed.success ? parsed.output : undefined;
}

export function formatRecord(record: object): string {
  return `${JSON.stringify(record)}\n`;
}
