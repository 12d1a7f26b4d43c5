import { type Digest, type Finished, isRanked } from "../../contract/records.ts";

export const places = 10;
/** Each first level and each map of one's own is a mode, so the digest keeps only the latest. */
const mostModes = 40;

export interface HighScore {
  /** Of its result in the history. */
  readonly id: string;
  readonly score: number;
  readonly level: number;
  readonly at: number;
}

export interface NamedScore extends HighScore {
  /** Empty if none were given. */
  readonly initials: string;
}

/** Each mode's best games, with the mode that was last played at the end. */
export type Tables = Map<string, HighScore[]>;

function isHighScore(value: Partial<HighScore> | null | undefined): value is HighScore {
  return (
    typeof value?.id === "string" && [value.score, value.level, value.at].every(Number.isFinite)
  );
}

/** The tables in a stored digest, leaving out whatever is damaged. */
export function tablesIn(digest: unknown): Tables {
  const tables: Tables = new Map();
  for (const table of Array.isArray(digest) ? digest : []) {
    const [mode, scores] = Array.isArray(table) ? table : [];
    if (Array.isArray(scores))
      tables.set(String(mode), scores.filter(isHighScore).slice(0, places));
  }
  return tables;
}

/** Of equal scores, the older stands first. */
export function addResults(tables: Tables, results: readonly Finished[]): Tables {
  for (const { id, mode, figures, at } of results.filter(isRanked)) {
    const { score, level = 1 } = figures;
    if (score === undefined) continue;
    const scores = [...(tables.get(mode) ?? []), { id, score, level, at }];
    tables.delete(mode);
    tables.set(mode, scores.sort((one, other) => other.score - one.score).slice(0, places));
  }
  return tables;
}

export const topTenDigest: Digest = {
  version: 1,
  add: (before, results) => [...addResults(tablesIn(before), results)].slice(-mostModes),
};
