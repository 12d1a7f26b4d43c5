import type { Finished, Ranking } from "../contract/records.ts";
import { beats, type Profile, rankedValue } from "../store/profiles.ts";

/** A sentence on how a result compares with the player's best. */
export interface Standing {
  readonly kind: "best" | "unranked" | "behind";
  readonly text: string;
}

/** `profile` is from before the result, and undefined where nothing is being kept. */
export function standingOf(
  result: Finished,
  ranking: Ranking | undefined,
  profile: Profile | undefined,
): Standing | undefined {
  if (!ranking || result.outcome === "lost") return undefined;
  const why = result.helped ? "played with help" : result.unranked;
  if (why !== undefined) return { kind: "unranked", text: `No record: ${why}` };
  const value = rankedValue(result, ranking);
  if (value === undefined || !profile) return undefined;
  const before = profile.bests.find(({ mode }) => mode === result.mode)?.value;
  if (before === undefined) return { kind: "best", text: `Your first record for ${result.mode}` };
  if (beats(value, before, ranking)) {
    return { kind: "best", text: `New best! ${ranking.unit}: ${value}, beating ${before}` };
  }
  return { kind: "behind", text: `Your best for ${result.mode}: ${before} ${ranking.unit}` };
}
