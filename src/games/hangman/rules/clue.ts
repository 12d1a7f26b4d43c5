import type { Options } from "./options.ts";

/** From this length, a word is also hidden where it begins a longer one: `mill` in `mills`. */
const shortestStem = 4;

/** A clue without its word, since a teacher's example sentence would give the answer away. */
export function blanked(clue: string, word: string): string {
  const literal = word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/['’]/g, "['’]");
  // Scripts that have no case may also have no spaces between words.
  const letter = "[\\p{LC}\\p{M}]";
  const end = word.length < shortestStem ? `(?!${letter})` : "";
  return clue.replace(new RegExp(`(?<!${letter})${literal}${end}`, "giu"), "___");
}

/** The clue as a player sees it. A player in a room has it in the view alone, already blanked. */
export function shownClue(options: Options, view: { readonly clue?: string }): string | undefined {
  return !options.evil && options.clue ? blanked(options.clue, options.word) : view.clue;
}
