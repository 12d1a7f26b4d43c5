import type { Finished, Statistics } from "../../contract/records.ts";
import { sum } from "../../engine/numbers.ts";
import { count } from "../../text/phrases.ts";
import { ladderDigest, starsOf } from "./progress.ts";
import { topRung } from "./rules/ladder.ts";

export interface ChaseStatistics extends Statistics {
  /** Undefined until a rung has been won. */
  readonly ladder?: { readonly summary: string; readonly stars: readonly number[] };
}

export function statistics(results: readonly Finished[]): ChaseStatistics {
  const stars = starsOf(ladderDigest.add(undefined, results));
  const won = stars.filter((each) => each > 0).length;
  if (won === 0) return { figures: { stars } };
  const summary = `${won} of ${topRung} rungs won, with ${count(sum(stars), "star")}.`;
  return { figures: { stars }, ladder: { summary, stars }, sentences: [`The ladder: ${summary}`] };
}
