import * as v from "valibot";
import { InputError } from "../engine/input-error.ts";
import { grouped } from "./phrases.ts";
import { printable } from "./printable.ts";
import { type Row, withoutEmphasis } from "./word-marks.ts";
import { rowsOf } from "./word-rows.ts";

export interface WordList {
  /** At least one, each in NFC, printable and listed once. */
  readonly words: string[];
  /** By word. */
  readonly clues: ReadonlyMap<string, string>;
  /** The lines that were taken for titles, headers or remarks. */
  readonly leftOut: readonly string[];
  /** A tag such as `tr-TR`, if the list has one as Monkeytype's do. */
  readonly language?: string | undefined;
}

function parseJsonList(text: string, name: string): { rows: Row[]; language?: string | undefined } {
  const words = v.array(v.string());
  const named = v.object({ words, bcp47: v.fallback(v.optional(v.string()), undefined) });
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), v.union([words, named])), text);
  if (!parsed.success) {
    throw new InputError(
      `${name} looks like JSON, but is not a word list: {"words": ["one", "two"]}.`,
    );
  }
  const list = Array.isArray(parsed.output) ? { words: parsed.output } : parsed.output;
  return { rows: list.words.map((word) => [word]), language: list.bcp47 };
}

function tidied(entry: string): string {
  // Nearly every entry of a long list needs nothing done to it.
  if (/^[!-~]*$/.test(entry)) return entry;
  return printable(entry).replace(/\s+/g, " ").trim().normalize("NFC");
}

const mostEntries = 1_000_000;

/** Before anything is built, since millions of entries would fill the memory. */
function checkCount(text: string, name: string): void {
  if (text.length <= mostEntries) return;
  const entries = text.includes("\n", 1) && !/^\s*[[{]/.test(text) ? /\S.*/g : /[^\s,;][^,;]*/g;
  let counted = 0;
  while (counted <= mostEntries && entries.test(text)) counted += 1;
  if (counted > mostEntries) {
    throw new InputError(`${name} has more than the limit of ${grouped(mostEntries)} words.`);
  }
}

/** Reads JSON, or any of the lists that `rowsOf` knows. */
export function parseWordList(text: string, name: string): WordList {
  checkCount(text, name);
  const isJson = /^\s*(?:\{\s*"|\[\s*(?:["{]|\]\s*$))/.test(text);
  const { rows, leftOut, language } = isJson
    ? { ...parseJsonList(text, name), leftOut: [] }
    : { ...rowsOf(text, name), language: undefined };
  const hasEmphasis = !isJson && /[*•†]/.test(text);
  const words = new Set<string>();
  const clues = new Map<string, string>();
  for (const [first = "", second = ""] of rows) {
    const word = hasEmphasis ? withoutEmphasis(tidied(first)) : tidied(first);
    if (word === "") continue;
    words.add(word);
    const clue = tidied(second);
    if (clue !== "" && !clues.has(word)) clues.set(word, clue);
  }
  if (words.size === 0) throw new InputError(`${name} has no words: the list is empty.`);
  const unused = leftOut.map((row) => tidied(row.join(" ")).trim());
  return { words: [...words], clues, leftOut: unused, language };
}
