import type { Attempt } from "../rules/attempt.ts";
import type { Figures } from "../rules/state.ts";
import type { LessonOption, Stars } from "../rules/teaching-options.ts";
import { holdingKey, leastAccuracy, passes, shortfall, starGoals, starsFor } from "./passing.ts";

export interface Verdict {
  readonly passed: boolean;
  readonly headline: string;
  readonly advice: string;
  /** What to do differently in the next try, or for the next star. */
  readonly tip: string | undefined;
  /** The key that cost most in a try that did not pass. */
  readonly holding?: string | undefined;
  readonly stars: Stars;
}

export function goalOf({ target }: LessonOption): string {
  return `${target} wpm, ${leastAccuracy}% right`;
}

function tipFor({ wpm, accuracy }: Figures, target: number): string | undefined {
  const goals = starGoals(target);
  if (accuracy < leastAccuracy)
    return "Slow down a little, and aim for the right key. Speed comes by itself.";
  if (wpm < target)
    return "You found the right keys. Keep an even rhythm, and you will be quicker with each try.";
  if (accuracy < goals.accuracy) return "A little more care earns another star.";
  return wpm < goals.wpm ? "A little more speed earns the last star." : undefined;
}

/** How a try at a lesson went, and what comes next. */
export function verdictOn(lesson: LessonOption, figures: Figures, attempt?: Attempt): Verdict {
  const { number, of, target } = lesson;
  const tip = tipFor(figures, target);
  if (passes(figures, target)) {
    const isLast = number === of;
    return {
      passed: true,
      tip,
      stars: starsFor(figures, target),
      headline: isLast ? "You have finished the course!" : `Lesson ${number} of ${of} passed.`,
      advice: isLast
        ? "Passages and drills will build your speed."
        : `Lesson ${number + 1} is next.`,
    };
  }
  const holding = attempt && holdingKey(attempt);
  const blame = holding === undefined ? "" : ` The key ${holding} held you back most.`;
  return {
    passed: false,
    tip,
    holding,
    stars: starsFor(undefined, target),
    headline: `Not yet: ${shortfall(figures, target) ?? "that was too quick to be typed"}.`,
    advice: `The goal is ${goalOf(lesson)}.${blame}`,
  };
}
