// The words of a file's or a folder's name, and which of them could be a person's.
import { nameKey } from "../../machines/names.ts";

export interface Word {
  /** Without case. A number is `#` and its value, so that `1-1` never reads as `11`. */
  readonly key: string;
  readonly start: number;
  readonly end: number;
}

const wordPattern = /\p{Lu}?[\p{Ll}\p{M}]+|[\p{Lu}\p{M}]+(?!\p{Ll})|[\p{L}\p{M}]+|\p{N}+|\p{So}/gu;

export function wordsOf(name: string): Word[] {
  return Array.from(name.matchAll(wordPattern), ({ 0: text, index }) => ({
    key: /^\d/.test(text) ? `#${text.replace(/^0+(?=.)/, "")}` : nameKey(text),
    start: index,
    end: index + text.length,
  }));
}

export function isNumber(word: Word | undefined): boolean {
  return word?.key.startsWith("#") ?? false;
}

/** What two spellings of a name have in common. */
export function keyOf(words: readonly Word[]): string {
  return words.map(({ key }) => key).join("");
}

const wordSet = (text: string) => new Set(text.split(/\s+/));

/** Before a number, these name the whole piece of work. */
export const workWords = wordSet("hw homework assignment lab sheet pset ps week quiz exam");
const numberedWords = wordSet(`q question ex exercise problem task part page
  v version try attempt draft copy`);
const surnames = wordSet("page part week");
const commonWords = wordSet(`old older new newer newest final last latest first second revised
  fixed corrected updated backup late resubmitted resubmission emailed on time ontime of
  answer answers solution solutions submission submissions work project file files folder archive
  download downloads desktop documents src main code program machine machines automaton automata
  dfa nfa fsm regex jflap jff txt table diagram scan photo picture image screenshot report notes`);
/** What a teacher keeps beside the answers. */
const paperworkWords = wordSet("readme grades gradebook worksheet roster index instructions");
const sectionWords = wordSet(`section sections sec class group period block room cohort tutorial
  morning afternoon evening monday tuesday wednesday thursday friday`);

/** The words that are left without those such as `hw3`, `final` and `answer`. */
export function personalWords(words: readonly Word[]): Word[] {
  const takesNumber = (word: Word | undefined) =>
    word !== undefined && (workWords.has(word.key) || numberedWords.has(word.key));
  return words.filter((word, at) => {
    const [before, after] = [words[at - 1], words[at + 1]];
    // A long number is a student's own.
    if (isNumber(word)) return !takesNumber(before) || word.key.length > 3;
    // A lone letter may be an initial, unless it is the `q` or the `b` of `q3b`.
    if (word.key.length === 1 || surnames.has(word.key)) {
      const endsNumber = isNumber(before) && before?.end === word.start;
      return !(takesNumber(word) && isNumber(after)) && !(endsNumber && takesNumber(words[at - 2]));
    }
    return !takesNumber(word) && !commonWords.has(word.key) && !paperworkWords.has(word.key);
  });
}

export function isPaperwork(words: readonly Word[]): boolean {
  return paperworkWords.has(words[0]?.key ?? "");
}

/** `Section 2` is one, and `B` or `7c` may be. */
export function sectionSign(words: readonly Word[]): "named" | "short" | undefined {
  const isCode = ({ key }: Word) => /^(#\d+|[a-z])$/.test(key);

  // Ann Block is a person.
  const isSection = words.some(isCode) || words.every(({ key }) => sectionWords.has(key));
  if (isSection && words.some(({ key }) => sectionWords.has(key))) return "named";
  return /^(#\d\d?[a-z]?|[a-z])$/.test(keyOf(words)) ? "short" : undefined;
}

/** Whether two names could be one person's: `Ann Lee` and `lee`, or `alee`. */
export function areRelated(one: readonly Word[], other: readonly Word[]): boolean {
  const holds = (words: readonly Word[], parts: readonly Word[]) =>
    parts.some(({ key }) =>
      key.length < 3 ? words.some((word) => word.key === key) : keyOf(words).includes(key),
    );
  return holds(one, other) || holds(other, one);
}
