import { holdingKey, shortfall } from "../course/passing.ts";
import { goalOf } from "../course/verdict.ts";
import { attemptOf } from "../rules/attempt-of.ts";
import type { State } from "../rules/state.ts";
import type { LessonOption, Pace } from "../rules/teaching-options.ts";

/** Before this many keystrokes, the last try says more than this one. */
const tellingKeystrokes = 15;

/** How a learner stands towards a lesson's goal. */
export interface LessonGoal {
  /** Such as `12 wpm, 90% right`. */
  readonly text: string;
  /** Which try is measured, if there is one. */
  readonly measured: "this try" | "last try" | undefined;
  /** Such as `3 wpm to go`. Undefined for a try that is on target. */
  readonly gap: string | undefined;
  /** The key to work on. */
  readonly holding: string | undefined;
}

/** `pace` is this try's, where it is known and not hidden. */
export function lessonGoal(lesson: LessonOption, state: State, pace: Pace | undefined): LessonGoal {
  const attempt = (state.strokes?.count ?? 0) >= tellingKeystrokes ? attemptOf(state) : undefined;
  const tried = (attempt && pace) ?? lesson.last;
  return {
    text: goalOf(lesson),
    measured: tried && (tried === pace ? "this try" : "last try"),
    gap: tried && shortfall(tried, lesson.target),
    holding: attempt ? holdingKey(attempt) : lesson.holding,
  };
}
