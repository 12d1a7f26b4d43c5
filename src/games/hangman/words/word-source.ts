import type { Files } from "../../../contract/files.ts";
import type { ValuesOf } from "../../../contract/flags.ts";
import { InputError } from "../../../engine/input-error.ts";
import { groupedBy } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import type { flags } from "../manifest.ts";
import { type Category, languageNames } from "../rules/choices.ts";
import { longestSecret, secretFault, shapeOf } from "../rules/secret.ts";

export type Values = ValuesOf<typeof flags>;

export interface WordSource {
  /** What the player is told of the words, and what their records are kept under. */
  readonly topic: string;
  readonly words: readonly string[];
  /** For an easy game from a whole language: the words that a child knows. */
  readonly familiar?: readonly string[];
  /** By their words. */
  readonly clues?: ReadonlyMap<string, string>;
  /** A tag such as `fr`, if it is known. */
  readonly language?: string | undefined;
  /** Those that are dealt when no length is asked for. */
  readonly usual: readonly string[];
  /** One of `usual` by chance, if that is quicker than listing them. */
  pickUsual?(random: Random): string;
  /** The words that start as a pattern: the same array each time, so that solvers share their work. */
  ofShape(shape: string): readonly string[];
}

/** Shorter words of a language are a matter of luck, so only `--length` deals them. */
const shortestUsual = 4;
export const usualLength = { least: shortestUsual, most: longestSecret };

function listSource(topic: string, words: readonly string[]): WordSource {
  let byShape: Map<string, string[]> | undefined;
  return {
    topic,
    words,
    usual: words,
    ofShape(shape) {
      byShape ??= groupedBy(words, shapeOf);
      return byShape.get(shape) ?? [];
    },
  };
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

/** The solver is told, as the player is, that the secret is a word that a child knows. */
function withFamiliar(language: WordSource, familiar: readonly string[]): WordSource {
  const { topic } = language;
  const { ofShape } = listSource(topic, familiar);
  return {
    topic,
    get words() {
      return language.words;
    },
    get usual() {
      return language.usual;
    },
    familiar,
    ofShape: (shape) => (ofShape(shape).length > 0 ? ofShape(shape) : language.ofShape(shape)),
  };
}

/** Dictionaries list `baker's` beside `baker`, which makes a poor secret. */
function isPossessive(word: string): boolean {
  return /^\S+['’]s$/i.test(word);
}

/** A user's entries that can be secrets, each once whatever its case. A quiz keeps possessives. */
export function secretsAmong(entries: readonly string[], quiz: boolean): string[] {
  const seen = new Set<string>();
  return entries.filter((word) => {
    const key = word.toLowerCase();
    if (seen.has(key) || secretFault(word) !== undefined) return false;
    seen.add(key);
    return quiz || !isPossessive(word);
  });
}

async function ownSource(path: string, quiz: boolean, files: Files): Promise<WordSource> {
  const { words: entries, clues, language } = await files.wordList(path);
  const words = secretsAmong(entries, quiz);
  if (words.length > 0) return { ...listSource("own list", words), clues, language };
  throw new InputError(
    `${path} has no words to guess: an entry needs a letter, and at most ${longestSecret} characters.`,
  );
}

function categoryWords(category: Category, language: Values["language"], files: Files): string[] {
  // Programming has its English words in every language.
  const folder = language === "en" || category === "programming" ? "" : `${language}/`;
  return files.data(`categories/${folder}${category}.txt`).trimEnd().split("\n");
}

/** The list that the flags name. */
export async function wordSource(flags: Values, files: Files): Promise<WordSource> {
  const { words: path, category, language, quiz, spell } = flags;
  if (path !== undefined) return ownSource(path, quiz || spell, files);
  const name = languageNames[language];
  if (category === undefined) {
    const whole = languageSource(name, files.data(`words/${language}.txt`));
    if (flags.difficulty !== "easy") return whole;
    return withFamiliar(whole, categoryWords("children", language, files));
  }
  const isEnglish = language === "en" || category === "programming";
  const topic = isEnglish ? category : `${name} ${category}`;
  const words = categoryWords(category, language, files);
  return { ...listSource(topic, words), language: isEnglish ? "en" : language };
}
