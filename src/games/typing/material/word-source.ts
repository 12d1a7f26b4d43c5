import type { Files } from "../../../contract/files.ts";
import { InputError } from "../../../engine/input-error.ts";
import type { Random } from "../../../engine/random.ts";
import type { Values } from "../manifest.ts";
import type { Plan } from "../mode.ts";
import { longestLanguageTag, longestPool, longestPoolWord } from "../rules/options.ts";
import { composeText, drawWords } from "../rules/word-maker.ts";
import { tidyText } from "../rules/words.ts";
import { Deck } from "./deck.ts";
import type { Source } from "./source.ts";

export const languageNames = {
  en: "English",
  es: "Spanish",
  fr: "French",
  de: "German",
  it: "Italian",
  pt: "Portuguese",
  pl: "Polish",
  cs: "Czech",
  ru: "Russian",
};
/** The words from which a drill against the clock is drawn. */
const drillPool = 200;

/** The languages that have only their 200 common words. */
const smallOnly = ["ru"];
/** These larger lists are in order of frequency, so their beginning is the medium list. */
const byFrequency = ["de", "it", "pt", "pl", "cs"];
const mediumLength = 1000;

/** A language's list of a size, or the largest that it has. */
export function builtInWords(files: Files, language: string, size: Values["list"]): string[] {
  const read = (name: string) => files.data(`${name}.txt`).trim().split("\n");
  const common = read(`common/${language}`);
  if (size === "small" || smallOnly.includes(language)) return common;
  const more = language === "en" && size === "medium" ? "en-common" : language;
  const words = [...new Set([...common, ...read(`words/${more}`)])];
  return size === "medium" && byFrequency.includes(language) ? words.slice(0, mediumLength) : words;
}

/** The words of an endless text: a whole list, or as much of it by chance as a replay may embed. */
function sample(words: readonly string[], random: Random): readonly string[] {
  if (words.length <= longestPool) return words;
  const deck = new Deck(words);
  return Array.from({ length: longestPool }, () => deck.draw(random));
}

/** Words to draw from, with what to call them and their language, if that is known. */
export interface Vocabulary {
  readonly words: string[];
  readonly name: string;
  readonly language: string | undefined;
}

async function ownVocabulary(files: Files, path: string): Promise<Vocabulary> {
  const list = await files.wordList(path);
  const words = list.words
    .map((entry) => (/^[ -~]*$/.test(entry) ? entry : tidyText(entry)))
    .filter((entry) => entry !== "" && entry.length <= longestPoolWord);
  if (words.length === 0) {
    throw new InputError(
      `${path} has no words that can be typed: an entry has 1 to ${longestPoolWord} characters.`,
    );
  }
  return { words, name: "Your words", language: list.language?.slice(0, longestLanguageTag) };
}

export async function ownWords(files: Files, path: string): Promise<string[]> {
  return (await ownVocabulary(files, path)).words;
}

/** The list that the flags ask for. `size` may be larger than theirs, where more words serve better. */
export async function vocabularyFor(
  files: Files,
  { words: path, language, list }: Values,
  size = list,
): Promise<Vocabulary> {
  if (path !== undefined) {
    const own = await ownVocabulary(files, path);
    // English is also what --language says when it was not given.
    return { ...own, language: own.language ?? (language === "en" ? undefined : language) };
  }
  const name = languageNames[language];
  if (list !== "small" && smallOnly.includes(language)) {
    throw new InputError(
      `${name} has no ${list} list, only 200 common words. Use --list small, or give your own list with --words FILE.`,
    );
  }
  return { words: builtInWords(files, language, size), name: `${name} words`, language };
}

/** Words from a list, by chance or as the coach chooses them. Without a count they never end. */
export async function wordSource(
  files: Files,
  values: Values,
  plan: Plan,
): Promise<{ source: Source; words: readonly string[] }> {
  const { list, punctuation, numbers } = values;
  const coach = plan.kind === "drill" ? await import("./drill-round.ts") : undefined;
  // Two hundred words hold too few of the rarer letters and pairs for a drill.
  const size = coach && list === "small" ? "medium" : list;
  const { words, name, language } = await vocabularyFor(files, values, size);
  const extras = { punctuation, numbers, language };

  const source: Source = (round) => {
    const { random } = round;
    const { count } = plan;
    const drill = coach?.drillFor(round, words, count ?? drillPool, values.keys);
    const labels = { source: drill?.note ?? name, note: drill?.advice };
    if (count === undefined) {
      return { pool: drill?.words ?? sample(words, random), ...extras, ...labels };
    }
    const drawn = drill?.words ?? drawWords(words, count, random);
    return { text: composeText(drawn, extras, random), language, ...labels };
  };
  return { source, words };
}
