import type { Finished, Ranking } from "../../contract/records.ts";
import { grouped } from "../../text/phrases.ts";
import type { Profile } from "../formats/profile.ts";
import { beats, rankedValue } from "./ranking.ts";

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
  if (result.figures[ranking.figure] === undefined) return undefined;
  const why = result.helped ? "played with help" : result.unranked;
  if (why !== undefined) return { kind: "unranked", text: `No record: ${why}` };
  const value = rankedValue(result, ranking);
  if (value === undefined || !profile) return undefined;
  const before = profile.bests.find(({ mode }) => mode === result.mode)?.value;
  if (before === undefined) {
    return { kind: "best", text: `Your first record: ${grouped(value)} ${ranking.unit}` };
  }
  if (beats(value, before, ranking)) {
    const text = `New best! ${grouped(value)} ${ranking.unit}, beating ${grouped(before)}`;
    return { kind: "best", text };
  }
  return { kind: "behind", text: `Your best: ${grouped(before)} ${ranking.unit}` };
}
