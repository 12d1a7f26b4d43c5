import type { Files } from "../../../contract/files.ts";
import { InputError } from "../../../engine/input-error.ts";
import type { Random } from "../../../engine/random.ts";
import type { Values } from "../manifest.ts";
import type { Plan } from "../mode.ts";
import { skillIn } from "../records/profile.ts";
import { longestPool, longestPoolWord } from "../rules/options.ts";
import { composeText, drawWords } from "../rules/word-maker.ts";
import { tidyText } from "../rules/words.ts";
import { Deck } from "./deck.ts";
import type { Source } from "./source.ts";

const languageNames = {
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

export function builtInWords(files: Files, language: string, size: Values["list"]): string[] {
  const read = (name: string) => files.data(`${name}.txt`).trim().split("\n");
  const common = read(`common/${language}`);
  if (size === "small") return common;
  // Only English has two larger lists.
  const more = language === "en" && size === "medium" ? "en-common" : language;
  return [...new Set([...common, ...read(`words/${more}`)])];
}

/** The words of an endless text: a whole list, or as much of it by chance as a replay may embed. */
function sample(words: readonly string[], random: Random): readonly string[] {
  if (words.length <= longestPool) return words;
  const deck = new Deck(words);
  return Array.from({ length: longestPool }, () => deck.draw(random));
}

export async function ownWords(files: Files, path: string): Promise<string[]> {
  const words = (await files.words(path))
    .map((entry) => (/^[ -~]*$/.test(entry) ? entry : tidyText(entry)))
    .filter((entry) => entry !== "" && entry.length <= longestPoolWord);
  if (words.length > 0) return words;
  throw new InputError(
    `${path} has no words that can be typed: an entry has 1 to ${longestPoolWord} characters.`,
  );
}

/** Words from a list, by chance or as the coach chooses them. Without a count they never end. */
export async function wordSource(files: Files, values: Values, plan: Plan): Promise<Source> {
  const { words: path, language, list, punctuation, numbers } = values;
  const coach = plan.kind === "drill" ? await import("../coach/drill.ts") : undefined;
  // Two hundred words hold too few of the rarer letters and pairs for a drill.
  const size = coach && list === "small" ? "medium" : list;
  const words =
    path === undefined ? builtInWords(files, language, size) : await ownWords(files, path);
  const listName = path === undefined ? `${languageNames[language]} words` : "Your words";

  return ({ random, profile }) => {
    const { count } = plan;
    const drill = coach?.planDrill(skillIn(profile), words, count ?? drillPool, random);
    const source = drill?.note ?? listName;
    if (count === undefined) {
      return { pool: drill?.words ?? sample(words, random), punctuation, numbers, source };
    }
    const drawn = drill?.words ?? drawWords(words, count, random);
    return { text: composeText(drawn, values, random), source };
  };
}
