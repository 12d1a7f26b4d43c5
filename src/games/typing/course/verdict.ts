import type { Attempt } from "../rules/attempt.ts";
import type { Figures } from "../rules/state.ts";
import type { LessonOption } from "../rules/teaching-options.ts";
import { holdingKey, leastAccuracy, passes, shortfall } from "./passing.ts";

export interface Verdict {
  readonly passed: boolean;
  readonly headline: string;
  readonly advice: string;
}

export function goalOf({ target }: LessonOption): string {
  return `${target} wpm, ${leastAccuracy}% right`;
}

/** How a try at a lesson went, and what comes next. */
export function verdictOn(lesson: LessonOption, figures: Figures, attempt?: Attempt): Verdict {
  const { number, of, target } = lesson;
  if (passes(figures, target)) {
    const isLast = number === of;
    return {
      passed: true,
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
    headline: `Not yet: ${shortfall(figures, target) ?? "that was too quick to be typed"}.`,
    advice: `The goal is ${goalOf(lesson)}.${blame}`,
  };
}
