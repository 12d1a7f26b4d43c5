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

function meanSpeed(results: readonly Finished[]): number {
  let total = 0;
  let counted = 0;
  for (const { figures } of results) {
    if (figures.wpm === undefined) continue;
    total += figures.wpm;
    counted += 1;
  }
  return counted === 0 ? 0 : total / counted;
}

/** The mean speed of each such stretch. */
export function stretchSpeeds(results: readonly Finished[], most: number): number[] {
  return inStretches(results, most).map(meanSpeed);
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
