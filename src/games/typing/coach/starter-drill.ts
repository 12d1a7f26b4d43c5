import { alphabetOf, speltFrom } from "./letters.ts";
import type { Skill } from "./skill.ts";
import { firstLetterCount, passes } from "./starter-letters.ts";
import { textOf } from "./tally.ts";

/** A beginner's drill. */
export interface StarterDrill {
  readonly letters: readonly string[];
  /** The words that can be spelt from them. */
  readonly words: readonly string[];
  /** The letter that is met for the first time. */
  readonly gained?: string;
  /** The letters that are not yet good enough, least practised first. */
  readonly lagging: readonly string[];
}

const fewestWords = 4;
const spareLetters = 3;

/** Of the commonest letters, the few that spell the most words. */
function firstLetters(alphabet: readonly string[], list: readonly string[]): string[] {
  let letters = alphabet.slice(0, firstLetterCount + spareLetters);
  let words = speltFrom(list, letters);
  while (letters.length > firstLetterCount) {
    const choices = letters.map((dropped) => ({
      letters: letters.filter((letter) => letter !== dropped),
      words: words.filter((word) => !word.includes(dropped)),
    }));
    ({ letters, words } = choices.reduce((best, choice) =>
      choice.words.length >= best.words.length ? choice : best,
    ));
  }
  return letters;
}

function laggingAmong(letters: readonly string[], skill: Skill): string[] {
  const tallies = new Map(skill.tallies.map((tally) => [textOf(tally), tally]));
  const seen = (letter: string) => tallies.get(letter)?.seen ?? 0;
  return letters
    .filter((letter) => !passes(tallies.get(letter)))
    .sort((one, other) => seen(one) - seen(other));
}

/** The next drill, unless the typist is no longer a beginner or the list has no words for one. */
export function planStarterDrill(skill: Skill, list: readonly string[]): StarterDrill | undefined {
  if (!skill.course) return undefined;
  const met = skill.course.letters;
  const alphabet = alphabetOf(list);
  const first = firstLetters(alphabet, list);
  // A few letters from outside the first drill came from some short text of the typist's own.
  if (met.length <= firstLetterCount && met.some((one) => !first.includes(one))) return undefined;

  const letters = alphabet.filter((letter) => first.includes(letter) || met.includes(letter));
  const words = speltFrom(list, letters);
  if (words.length < fewestWords) return undefined;
  const lagging = laggingAmong(alphabetOf(words), skill);
  if (lagging.length > 0) return { letters, words, lagging };

  for (const gained of alphabet.filter((letter) => !letters.includes(letter))) {
    const more = speltFrom(list, [...letters, gained]);
    if (more.length > words.length) {
      return { letters: [...letters, gained], words: more, gained, lagging: [gained] };
    }
  }
  return undefined;
}
