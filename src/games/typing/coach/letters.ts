import { graphemes } from "../../../text/graphemes.ts";
import { isLetter } from "./tally.ts";

/** A rarer accented letter, such as the é of café in English, is not worth teaching. */
const leastPerWord = 0.003;
/** This many words rank the letters as well as any more would. */
const wordsCounted = 4000;

/** At most so many words, spread evenly over a list. */
export function sampleOf(words: readonly string[], most: number): readonly string[] {
  const stride = Math.ceil(words.length / most);
  return stride > 1 ? words.filter((_, index) => index % stride === 0) : words;
}

function isAccented(letter: string): boolean {
  return letter.normalize("NFD").length > 1;
}

/** The small letters of a word list, commonest first. */
export function alphabetOf(words: readonly string[]): string[] {
  const sample = sampleOf(words, wordsCounted);
  const counts = new Map<string, number>();
  for (const letter of graphemes(sample.join(" ")))
    counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return [...counts]
    .filter(([letter, count]) => !isAccented(letter) || count >= leastPerWord * sample.length)
    .filter(([letter]) => isLetter(letter) && letter === letter.toLowerCase())
    .sort(([, one], [, other]) => other - one)
    .map(([letter]) => letter);
}

export function speltFrom(words: readonly string[], letters: readonly string[]): string[] {
  const codePoints = Array.from(letters.join(""), (one) => one.codePointAt(0)?.toString(16));
  const spelt = new RegExp(`^[${codePoints.map((hex) => `\\u{${hex}}`).join("")}]+$`, "u");
  return words.filter((word) => spelt.test(word));
}
