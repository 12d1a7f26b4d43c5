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
export function stretchSpeeds({ results, speeds }: Progress, most: number): number[] {
  if (speeds.length === results.length) return inStretches(speeds, most).map(mean);
  return inStretches(results, most).map((stretch) => mean(progressOf(stretch).speeds));
}

export interface GrowingProgress extends Progress {
  readonly results: Finished[];
  readonly speeds: number[];
  readonly accuracies: number[];
}

export function noProgress(): GrowingProgress {
  return { results: [], speeds: [], accuracies: [] };
}

export function addRound(progress: GrowingProgress, result: Finished): void {
  const { wpm, accuracy } = result.figures;
  progress.results.push(result);
  if (wpm !== undefined) progress.speeds.push(wpm);
  if (accuracy !== undefined) progress.accuracies.push(accuracy);
}

export function progressOf(results: readonly Finished[]): Progress {
  const progress = noProgress();
  for (const result of results) addRound(progress, result);
  return progress;
}
