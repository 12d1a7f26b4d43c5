import type { ValuesOf } from "../../contract/flags.ts";
import type { Files } from "../../contract/setup.ts";
import { InputError } from "../../engine/input-error.ts";
import type { flags } from "./manifest.ts";
import { longestSecret, secretFault } from "./secret.ts";

export type Values = ValuesOf<typeof flags>;

export interface WordSource {
  readonly words: readonly string[];
  /** Those that are dealt when no length is asked for, if not all. */
  readonly usual?: readonly string[];
  /** What the player is told of the words, and what their records are kept under. */
  readonly topic: string;
}

const languageNames = { en: "English", es: "Spanish", fr: "French" };

/** A user's entries that can be secrets, each once whatever its case. */
function playable(entries: readonly string[], path: string): string[] {
  const byLowerCase = new Map<string, string>();
  for (const entry of entries) {
    if (secretFault(entry) !== undefined) continue;
    const key = entry.toLowerCase();
    if (!byLowerCase.has(key)) byLowerCase.set(key, entry);
  }
  if (byLowerCase.size > 0) return [...byLowerCase.values()];
  throw new InputError(
    `${path} has no words to guess: an entry needs a letter, and at most ${longestSecret} characters.`,
  );
}

function linesOf(text: string): string[] {
  return text.trimEnd().split("\n");
}

/** The list that the flags name. */
export async function wordSource(flags: Values, files: Files): Promise<WordSource> {
  const { words: path, category, language } = flags;
  if (path !== undefined) {
    return { words: playable(await files.words(path), path), topic: "own list" };
  }
  const name = languageNames[language];
  if (category === undefined) {
    // Words of under four letters are a matter of luck, so only `--length` deals them.
    const words = linesOf(files.data(`words/${language}.txt`));
    return { words, usual: words.filter((word) => word.length >= 4), topic: name };
  }
  // Programming has its English words in every language.
  if (language === "en" || category === "programming") {
    return { words: linesOf(files.data(`categories/${category}.txt`)), topic: category };
  }
  const words = linesOf(files.data(`categories/${language}/${category}.txt`));
  return { words, topic: `${name} ${category}` };
}
