import { graphemes } from "../../../text/graphemes.ts";
import { isLetter } from "./tally.ts";

/** The small letters of a word list, commonest first. */
export function alphabetOf(words: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) {
    for (const letter of graphemes(word)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  return [...counts]
    .filter(([letter]) => isLetter(letter) && letter === letter.toLowerCase())
    .sort(([, one], [, other]) => other - one)
    .map(([letter]) => letter);
}

export function speltFrom(words: readonly string[], letters: readonly string[]): string[] {
  const allowed = new Set(letters);
  return words.filter((word) => graphemes(word).every((letter) => allowed.has(letter)));
}
