import type { Host } from "../../../ui/terminal/undivided.ts";
import { verdictOn } from "../course/verdict.ts";
import { attemptOf } from "../rules/attempt-of.ts";
import type { Typing } from "../rules/rules.ts";
import { secondsOf } from "../rules/score.ts";
import type { Figures } from "../rules/state.ts";
import { createResults, type Results } from "../terminal/results/results.ts";
import { coachingFor } from "./coaching.ts";

export interface RoundResults extends Results {
  readonly weak: readonly string[];
  /** Whether the round was a lesson, and passed it. */
  readonly passed: boolean;
}

/** The results page of the round that a host has just finished. */
export function resultsFor(host: Host<Typing>, figures: Figures): RoundResults {
  const state = host.view.round;
  const { source = "", lesson } = host.options;
  const attempt = attemptOf(state);
  const verdict = lesson && verdictOn(lesson, figures, attempt);
  const coaching = coachingFor(host, figures.wpm);
  const seconds = secondsOf(state);
  const results = createResults({ figures, seconds, attempt, caption: source, verdict, coaching });
  return { ...results, weak: coaching.weak, passed: verdict?.passed === true };
}
