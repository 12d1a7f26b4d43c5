import { errorRate, isLetter, isPair, overall, type Tally, wordsAMinute } from "./tally.ts";

/** How far a beginner has come in the drills that start with a few letters and add the rest. */
export interface StarterLetters {
  /** The letters that those drills have brought, in the order in which they came. */
  readonly letters: readonly string[];
  /** The rounds in a row that were no such drill. */
  readonly strayed: number;
}

export const noLettersYet: StarterLetters = { letters: [], strayed: 0 };
export const firstLetterCount = 6;
export const passMark = { wordsAMinute: 30, errorRate: 0.1, seen: 5 };
const mostStrayed = 2;
/** No alphabet is longer. A script of thousands of characters is not learnt one by one. */
const mostLetters = 100;

/** Whether a key has been typed often, fast and accurately enough for a beginner to go on. */
export function passes(tally: Tally | undefined): boolean {
  return (
    tally !== undefined &&
    tally.seen >= passMark.seen &&
    wordsAMinute(tally) >= passMark.wordsAMinute &&
    errorRate(tally) <= passMark.errorRate
  );
}

/** The letters after a round, or undefined if the typist is ready for ordinary drills. */
export function lettersAfter(
  before: StarterLetters,
  round: readonly Tally[],
): StarterLetters | undefined {
  const met = round.filter((tally) => !isPair(tally) && isLetter(tally.key));
  const letters = [...new Set([...before.letters, ...met.map(({ key }) => key.toLowerCase())])];
  const wasStarterDrill = letters.length <= Math.max(firstLetterCount, before.letters.length + 1);
  if (wasStarterDrill) return letters.length < mostLetters ? { letters, strayed: 0 } : undefined;
  // A pupil who tries a passage out of curiosity keeps their place.
  const isPupil = before.letters.length > 0 && before.strayed < mostStrayed;
  return isPupil && !passes(overall(round))
    ? { letters: before.letters, strayed: before.strayed + 1 }
    : undefined;
}
