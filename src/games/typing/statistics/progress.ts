import type { Finished } from "../../../contract/records.ts";
import { mean } from "../../../engine/numbers.ts";
import { recentRounds } from "../records/digest.ts";

/** The rounds to chart, oldest first. */
export interface Progress {
  readonly results: readonly Finished[];
  readonly speeds: readonly number[];
  readonly accuracies: readonly number[];
}

/** The mean of the rounds up to and including one; by default, the last. */
export function recentAverage(values: readonly number[], last = values.length - 1): number {
  return mean(values.slice(Math.max(0, last + 1 - recentRounds), last + 1));
}

export function progressOf(results: readonly Finished[]): Progress {
  const speeds: number[] = [];
  const accuracies: number[] = [];
  for (const { figures } of results) {
    if (figures.wpm !== undefined) speeds.push(figures.wpm);
    if (figures.accuracy !== undefined) accuracies.push(figures.accuracy);
  }
  return { results, speeds, accuracies };
}
