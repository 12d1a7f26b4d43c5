import type { Files } from "../../../contract/files.ts";
import type { ValuesOf } from "../../../contract/flags.ts";
import { InputError } from "../../../engine/input-error.ts";
import type { Random } from "../../../engine/random.ts";
import type { flags } from "../manifest.ts";
import { groupBy } from "../rules/group-by.ts";
import { longestSecret, secretFault, shapeOf } from "../rules/secret.ts";

export type Values = ValuesOf<typeof flags>;

export interface WordSource {
  /** What the player is told of the words, and what their records are kept under. */
  readonly topic: string;
  readonly words: readonly string[];
  /** Those that are dealt when no length is asked for. */
  readonly usual: readonly string[];
  /** One of `usual` by chance, if that is quicker than listing them. */
  pickUsual?(random: Random): string;
  /** The words that start as a pattern: the same array each time, so that solvers share their work. */
  ofShape(shape: string): readonly string[];
}

const languageNames = { en: "English", es: "Spanish", fr: "French" };

/** Shorter words of a language are a matter of luck, so only `--length` deals them. */
const shortestUsual = 4;

function listSource(topic: string, words: readonly string[]): WordSource {
  const byShape = groupBy(words, shapeOf);
  return { topic, words, usual: words, ofShape: (shape) => byShape.get(shape) ?? [] };
}

/**
 * These words are letters alone, so a length is a shape. They are picked straight from the list's
 * text, since going through ten thousand strings would delay the first frame.
 */
function languageSource(topic: string, list: string): WordSource {
  const ofLength = (range: string) => list.match(new RegExp(`^.{${range}}$`, "gm")) ?? [];
  const byShape = new Map<string, string[]>();
  return {
    topic,
    get words() {
      return ofLength("1,");
    },
    get usual() {
      return ofLength(`${shortestUsual},`);
    },
    pickUsual(random) {
      // Each word begins at one place, so trying places until one does favours no word.
      for (;;) {
        const start = random.integer(0, list.length - 1);
        const word = list.slice(start, list.indexOf("\n", start));
        if ((start === 0 || list[start - 1] === "\n") && word.length >= shortestUsual) return word;
      }
    },
    ofShape(shape) {
      if (/[^_]/.test(shape)) return [];
      const alike = byShape.get(shape) ?? ofLength(String(shape.length));
      byShape.set(shape, alike);
      return alike;
    },
  };
}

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

/** The list that the flags name. */
export async function wordSource(flags: Values, files: Files): Promise<WordSource> {
  const { words: path, category, language } = flags;
  if (path !== undefined) return listSource("own list", playable(await files.words(path), path));

  const builtIn = (name: string) => files.data(`${name}.txt`).trimEnd().split("\n");
  const name = languageNames[language];
  if (category === undefined) return languageSource(name, files.data(`words/${language}.txt`));
  // Programming has its English words in every language.
  if (language === "en" || category === "programming") {
    return listSource(category, builtIn(`categories/${category}`));
  }
  return listSource(`${name} ${category}`, builtIn(`categories/${language}/${category}`));
}
