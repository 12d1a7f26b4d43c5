import { type Verdict, verdictOn } from "../course/verdict.ts";
import { attemptOf } from "../rules/attempt-of.ts";
import { secondsOf } from "../rules/score.ts";
import type { Figures, State } from "../rules/state.ts";
import type { Coaching } from "./coaching.ts";
import { type Findings, findingsOf } from "./findings.ts";

export interface Second {
  /** Its keystrokes as words a minute. */
  readonly speed: number;
  readonly errors: number;
}

export interface Results {
  readonly figures: Figures;
  readonly seconds: readonly Second[];
  /** Where the text is from. */
  readonly caption: string;
  /** In a lesson. */
  readonly verdict?: Verdict | undefined;
  /** Undefined where keys were not seen one by one. */
  readonly findings: Findings | undefined;
  /** Undefined in a replay and in a room. */
  readonly coaching?: Coaching | undefined;
}

export function resultsOf(state: State, figures: Figures, coaching?: Coaching): Results {
  const { source = "", lesson } = state.options;
  const attempt = attemptOf(state);
  return {
    figures,
    seconds: secondsOf(state),
    caption: source,
    verdict: lesson && verdictOn(lesson, figures, attempt),
    findings: attempt && findingsOf(attempt),
    coaching,
  };
}
