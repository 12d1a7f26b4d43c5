import { errorRate, isLetter, isPair, overall, type Tally, wordsAMinute } from "./tally.ts";

/** How far a beginner has come in the lessons. */
export interface Course {
  /** The letters that lessons have brought, in the order in which they came. */
  readonly letters: readonly string[];
  /** The rounds in a row that were not lessons. */
  readonly strayed: number;
}

export const newCourse: Course = { letters: [], strayed: 0 };
export const firstLessonLetters = 6;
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

/** The course after a round, or undefined if the typist has no more use for it. */
export function courseAfter(course: Course, round: readonly Tally[]): Course | undefined {
  const met = round.filter((tally) => !isPair(tally) && isLetter(tally.key));
  const letters = [...new Set([...course.letters, ...met.map(({ key }) => key.toLowerCase())])];
  const wasLesson = letters.length <= Math.max(firstLessonLetters, course.letters.length + 1);
  if (wasLesson) return letters.length < mostLetters ? { letters, strayed: 0 } : undefined;
  // A pupil who tries a passage out of curiosity keeps their place.
  const isPupil = course.letters.length > 0 && course.strayed < mostStrayed;
  return isPupil && !passes(overall(round))
    ? { letters: course.letters, strayed: course.strayed + 1 }
    : undefined;
}
