import * as v from "valibot";
import { InputError } from "../engine/input-error.ts";
import { numberedLines } from "./numbered-lines.ts";
import { printable } from "./printable.ts";

const monkeytypeList = v.pipe(v.string(), v.parseJson(), v.object({ words: v.array(v.string()) }));

function* entriesOf(text: string, name: string): Generator<string, void> {
  if (!/^\s*\{\s*"/.test(text)) {
    for (const { content } of numberedLines(text)) {
      if (!/^\s*#/.test(content)) yield content;
    }
    return;
  }
  const parsed = v.safeParse(monkeytypeList, text);
  if (!parsed.success) {
    throw new InputError(
      `${name} looks like JSON, but is not a word list: {"words": ["one", "two"]}.`,
    );
  }
  yield* parsed.output.words;
}

function tidied(entry: string): string {
  // Nearly every entry of a long list needs nothing done to it.
  if (/^[!-~]*$/.test(entry)) return entry;
  return printable(entry).replace(/\s+/g, " ").trim().normalize("NFC");
}

function isPossessive(entry: string): boolean {
  return /^\S+['’]s$/i.test(entry);
}

/** The entries of a word list: one a line, or Monkeytype's JSON. */
export function parseWordList(text: string, name: string): string[] {
  const entries = new Set<string>();
  for (const written of entriesOf(text, name)) {
    const entry = tidied(written);
    if (entry !== "" && !isPossessive(entry)) entries.add(entry);
  }
  if (entries.size === 0) throw new InputError(`${name} has no words: the list is empty.`);
  return [...entries];
}
