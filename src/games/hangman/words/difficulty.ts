import { itemAt } from "../../../engine/lists.ts";
import { difficulties } from "../rules/choices.ts";
import { isPlainWord, lettersOf } from "../rules/letters.ts";

/** Enough to learn a list's letters and its thirds from. Rating every word would slow the start. */
const sampleSize = 300;

interface Rated {
  readonly word: string;
  readonly ease: number;
}

function distinctLetters(word: string): Set<string> {
  return new Set(isPlainWord(word) ? word.toLowerCase() : lettersOf(word));
}

/** For each letter, how many of the words hold it. */
function letterWeights(words: readonly string[]): Map<string, number> {
  const weights = new Map<string, number>();
  for (const word of words) {
    for (const letter of distinctLetters(word)) weights.set(letter, (weights.get(letter) ?? 0) + 1);
  }
  return weights;
}

function easiestFirst(one: Rated, other: Rated): number {
  return other.ease - one.ease || Number(one.word > other.word) - Number(one.word < other.word);
}

/**
 * Tells whether a word is in one third of a list, which always has a word. The more of the list's
 * usual letters a word holds, the likelier a guess is to hit: `relations` is easy, `jazz` hard.
 */
export function difficultyTest(
  words: readonly string[],
  level: (typeof difficulties)[number],
): (word: string) => boolean {
  const size = Math.min(sampleSize, words.length);
  const sample = Array.from({ length: size }, (_, index) =>
    itemAt(words, Math.floor((index * words.length) / size)),
  );
  const weights = letterWeights(sample);

  function rate(word: string): Rated {
    let ease = 0;
    for (const letter of distinctLetters(word)) ease += weights.get(letter) ?? 0;
    return { word, ease };
  }

  const ranked = sample.map(rate).sort(easiestFirst);
  const third = difficulties.indexOf(level);
  const start = Math.floor((size * third) / difficulties.length);
  const end = Math.max(start + 1, Math.floor((size * (third + 1)) / difficulties.length));
  return (word) => {
    const rated = rate(word);
    const tooEasy = start > 0 && easiestFirst(rated, itemAt(ranked, start)) < 0;
    const tooHard = end < size && easiestFirst(rated, itemAt(ranked, end)) >= 0;
    return !tooEasy && !tooHard;
  };
}
