import { isPlainWord, lettersOf } from "./letters.ts";
import { difficulties } from "./manifest.ts";

/** Enough words to learn a list's letters from. */
const sampleSize = 500;

function distinctLetters(word: string): Set<string> {
  return new Set(isPlainWord(word) ? word.toLowerCase() : lettersOf(word));
}

/** For each letter, how many words of an even sample hold it. */
function letterWeights(words: readonly string[]): Map<string, number> {
  const weights = new Map<string, number>();
  const stride = Math.ceil(words.length / sampleSize);
  for (const word of words.filter((_, index) => index % stride === 0)) {
    for (const letter of distinctLetters(word)) weights.set(letter, (weights.get(letter) ?? 0) + 1);
  }
  return weights;
}

/**
 * A third of a list, and never none of it. A word is the easier the more likely it is to hold a
 * letter that is guessed as often as the list uses it: `relations` is easy and `jazz` is hard.
 */
export function ofDifficulty(
  words: readonly string[],
  level: (typeof difficulties)[number],
): string[] {
  const weights = letterWeights(words);
  const rated = words.map((word) => {
    let ease = 0;
    for (const letter of distinctLetters(word)) ease += weights.get(letter) ?? 0;
    return { word, ease };
  });
  rated.sort((one, other) => other.ease - one.ease);
  const rank = difficulties.indexOf(level);
  const start = Math.floor((words.length * rank) / difficulties.length);
  const end = Math.floor((words.length * (rank + 1)) / difficulties.length);
  return rated.slice(start, Math.max(end, start + 1)).map(({ word }) => word);
}
