import { alphabetOf, speltFrom } from "./letters.ts";
import { firstLessonLetters, lettersMet, type Skill } from "./skill.ts";
import { errorRate, textOf, wordsAMinute } from "./tally.ts";

/** A beginner's drill. */
export interface Lesson {
  readonly letters: readonly string[];
  /** The words that can be spelt from them. */
  readonly words: readonly string[];
  /** The letter that is met for the first time. */
  readonly gained?: string;
  /** The letters that are not yet good enough, least practised first. */
  readonly lagging: readonly string[];
}

const passMark = { wordsAMinute: 30, errorRate: 0.1, seen: 5 };
const fewestWords = 4;

function laggingAmong(letters: readonly string[], skill: Skill): string[] {
  const tallies = new Map(skill.tallies.map((tally) => [textOf(tally), tally]));
  const seen = (letter: string) => tallies.get(letter)?.seen ?? 0;
  const passes = (letter: string) => {
    const tally = tallies.get(letter);
    return (
      tally !== undefined &&
      tally.seen >= passMark.seen &&
      wordsAMinute(tally) >= passMark.wordsAMinute &&
      errorRate(tally) <= passMark.errorRate
    );
  };
  return letters.filter((letter) => !passes(letter)).sort((one, other) => seen(one) - seen(other));
}

/** The next lesson, unless the typist is past lessons or the list has no words for one. */
export function planLesson(skill: Skill, list: readonly string[]): Lesson | undefined {
  if (!skill.beginner) return undefined;
  const alphabet = alphabetOf(list);
  const met = lettersMet(skill.tallies);
  const letters =
    met.size < firstLessonLetters
      ? alphabet.slice(0, firstLessonLetters)
      : alphabet.filter((letter) => met.has(letter));
  // A few letters from outside the first lesson came from some short text of the typist's own.
  if (met.size < firstLessonLetters && [...met].some((one) => !letters.includes(one))) {
    return undefined;
  }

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
