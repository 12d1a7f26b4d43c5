import { graphemes, isSimple } from "../../../text/graphemes.ts";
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

function hexOf(unit: number): string {
  return unit.toString(16).padStart(4, "0");
}

/** In the order in which they first appear. */
function characterCounts(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  if (isSimple(text)) {
    // A first frame is waiting, and a search for each letter is quicker than a step for each cell.
    for (let rest = text; rest !== ""; ) {
      const before = rest;
      rest = before.replace(new RegExp(`\\u${hexOf(before.charCodeAt(0))}`, "g"), "");
      counts.set(before.charAt(0), before.length - rest.length);
    }
  } else {
    for (const one of graphemes(text)) counts.set(one, (counts.get(one) ?? 0) + 1);
  }
  return counts;
}

/** The small letters of a word list, commonest first. */
export function alphabetOf(words: readonly string[]): string[] {
  const sample = sampleOf(words, wordsCounted);
  return [...characterCounts(sample.join(" "))]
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
