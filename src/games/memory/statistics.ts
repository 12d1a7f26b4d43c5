import type { Finished, Statistics } from "../../contract/records.ts";
import { addResults, gamesOf, gamesWon, type Rivalry } from "./family/rivalries.ts";
import { shownName } from "./wording.ts";

export interface Wins {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
}

export interface MemoryStatistics extends Statistics {
  readonly totals: readonly Wins[];
  /** Those who met last come first. */
  readonly rivalries: readonly Rivalry[];
}

/** Each player's games and wins against anyone, the most wins first. */
function playerTotals(rivalries: readonly Rivalry[]): Wins[] {
  const totals = new Map<string, Wins>();
  for (const rivalry of rivalries) {
    for (const { name, wins } of rivalry.players) {
      const known = totals.get(name.toLowerCase()) ?? { name, games: 0, wins: 0 };
      const games = known.games + gamesOf(rivalry);
      totals.set(name.toLowerCase(), { name: known.name, games, wins: known.wins + wins });
    }
  }
  return [...totals.values()].sort((one, other) => other.wins - one.wins);
}

export function statistics(results: readonly Finished[]): MemoryStatistics {
  const rivalries = addResults([], results)
    .filter(({ players }) => players.length > 1)
    .reverse();
  const totals = playerTotals(rivalries);
  const headToHead = rivalries.map(({ players, draws }) => ({ players, draws }));
  return {
    figures: { players: totals, headToHead },
    totals,
    rivalries,
    sentences: rivalries.flatMap((rivalry) => gamesWon(rivalry, shownName)),
  };
}
