import { type Finished, isRanked, type Ranking } from "../../contract/records.ts";
import { daysInARow, localDate } from "../../text/calendar.ts";
import { beats, rankedValue } from "./ranking.ts";

export interface ModeTotals {
  readonly mode: string;
  games: number;
  won: number;
  best?: number;
  /** When the best was set, in milliseconds since 1970. */
  bestAt?: number;
}

/** What can be said of any game's results. */
export interface Totals {
  readonly games: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly helped: number;
  /** Wins in a row, up to the last game. */
  readonly streak: number;
  readonly bestStreak: number;
  /** Days in a row with a game, up to today or yesterday. */
  readonly dayStreak: number;
  /** The most played first. */
  readonly modes: readonly ModeTotals[];
}

/** A win that can set no record neither lengthens a streak nor ends one. */
function winStreaks(results: readonly Finished[]): { streak: number; bestStreak: number } {
  let streak = 0;
  let bestStreak = 0;
  for (const result of results) {
    const { outcome } = result;
    if (outcome === "won" && isRanked(result)) streak += 1;
    else if (outcome === "lost" || outcome === "drawn") streak = 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}

function dayStreak(results: readonly Finished[], now: number): number {
  let newest = results.length - 1;
  // The days go backward, so only the results of the streak are ever looked at.
  return daysInARow(localDate(now), (date) => {
    const start = new Date(`${date}T00:00`);
    const end = new Date(start).setHours(24, 0, 0, 0);
    while ((results[newest]?.at ?? -Infinity) >= end) newest -= 1;
    return (results[newest]?.at ?? -Infinity) >= start.getTime();
  });
}

function modeTotals(results: readonly Finished[], ranking: Ranking | undefined): ModeTotals[] {
  const modes = new Map<string, ModeTotals>();
  for (const result of results) {
    let totals = modes.get(result.mode);
    if (!totals) {
      totals = { mode: result.mode, games: 0, won: 0 };
      modes.set(result.mode, totals);
    }
    totals.games += 1;
    if (result.outcome === "won") totals.won += 1;
    const value = rankedValue(result, ranking);
    if (ranking && value !== undefined && beats(value, totals.best, ranking)) {
      totals.best = value;
      totals.bestAt = result.at;
    }
  }
  return [...modes.values()].sort((one, other) => other.games - one.games);
}

/** `results` are one game's, oldest first. */
export function totalsOf(
  results: readonly Finished[],
  ranking: Ranking | undefined,
  now: number,
): Totals {
  // Typing has the longest histories, and none of these.
  const noted = results.filter(({ outcome, helped }) => outcome !== undefined || helped);
  const countOf = (holds: (result: Finished) => unknown) => noted.filter(holds).length;
  return {
    games: results.length,
    won: countOf(({ outcome }) => outcome === "won"),
    drawn: countOf(({ outcome }) => outcome === "drawn"),
    lost: countOf(({ outcome }) => outcome === "lost"),
    helped: countOf(({ helped }) => helped),
    ...winStreaks(noted),
    dayStreak: dayStreak(results, now),
    modes: modeTotals(results, ranking),
  };
}
