import { type Finished, isRanked, type Ranking } from "../../contract/records.ts";
import type { Best } from "../formats/profile.ts";

/** The figure with which a result competes, if it does. */
export function rankedValue(result: Finished, ranking: Ranking | undefined): number | undefined {
  return ranking && isRanked(result) ? result.figures[ranking.figure] : undefined;
}

export function beats(value: number, best: number | undefined, ranking: Ranking): boolean {
  return best === undefined || (ranking.better === "higher" ? value > best : value < best);
}

/** The best of each mode after some more results. */
export function raisedBests(
  before: readonly Best[],
  results: readonly Finished[],
  ranking: Ranking | undefined,
): Best[] {
  const bests = new Map(before.map((best) => [best.mode, best]));
  for (const result of results) {
    const { mode, id } = result;
    const value = rankedValue(result, ranking);
    if (ranking && value !== undefined && beats(value, bests.get(mode)?.value, ranking)) {
      bests.set(mode, { mode, value, id });
    }
  }
  return [...bests.values()];
}
