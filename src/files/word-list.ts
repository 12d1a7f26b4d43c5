import * as v from "valibot";
import { InputError } from "../engine/input-error.ts";
import { printable } from "../text/printable.ts";

const monkeytypeList = v.pipe(v.string(), v.parseJson(), v.object({ words: v.array(v.string()) }));

function entriesOf(text: string, name: string): string[] {
  if (!/^\s*\{\s*"/.test(text)) return text.split("\n").filter((line) => !/^\s*#/.test(line));
  const parsed = v.safeParse(monkeytypeList, text);
  if (parsed.success) return parsed.output.words;
  throw new InputError(
    `${name} looks like JSON, but is not a word list: {"words": ["one", "two"]}.`,
  );
}

function isPossessive(entry: string): boolean {
  return /^\S+['’]s$/i.test(entry);
}

/** The entries of a word list: one a line, or Monkeytype's JSON. */
export function parseWordList(text: string, name: string): string[] {
  const entries = entriesOf(text, name)
    .map((entry) => printable(entry).replace(/\s+/g, " ").trim().normalize("NFC"))
    .filter((entry) => entry !== "" && !isPossessive(entry));
  if (entries.length === 0) throw new InputError(`${name} has no words: the list is empty.`);
  return [...new Set(entries)];
}
