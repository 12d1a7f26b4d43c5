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

/** Rounds in at most so many stretches of nearly one length, oldest first. */
export function inStretches<Round>(rounds: readonly Round[], most: number): Round[][] {
  const length = Math.min(most, rounds.length);
  const cut = (index: number) => Math.floor((index * rounds.length) / length);
  return Array.from({ length }, (_, index) => rounds.slice(cut(index), cut(index + 1)));
}

/** The mean speed of each such stretch. */
export function stretchSpeeds(results: readonly Finished[], most: number): number[] {
  return inStretches(results, most).map((stretch) => mean(progressOf(stretch).speeds));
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
