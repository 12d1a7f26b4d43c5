import type { Outcome } from "../../contract/records.ts";
import { alignColumns, padStart } from "../../text/layout.ts";
import { count, grouped } from "../../text/phrases.ts";

export interface Tally {
  games: number;
  wins: number;
  draws: number;
  /** Forfeits are among these. */
  losses: number;
  forfeits: number;
}

const columns = { won: "wins", drawn: "draws", lost: "losses" } as const;

export function emptyTally(): Tally {
  return { games: 0, wins: 0, draws: 0, losses: 0, forfeits: 0 };
}

export function addGame(tally: Tally, outcome: Outcome, forfeited: boolean): void {
  tally.games += 1;
  tally[columns[outcome]] += 1;
  if (forfeited) tally.forfeits += 1;
}

export function addTally(tally: Tally, more: Tally): void {
  for (const name of Object.keys(tally) as (keyof Tally)[]) tally[name] += more[name];
}

const z95 = 1.959964;

/** Wilson's 95% interval for a share, which stays honest near none and near all. */
export function confidenceInterval(hits: number, trials: number): [low: number, high: number] {
  const spread = z95 * Math.sqrt((hits * (trials - hits)) / trials + z95 ** 2 / 4);
  const centre = hits + z95 ** 2 / 2;
  const scale = trials + z95 ** 2;
  return [Math.max(0, (centre - spread) / scale), Math.min(1, (centre + spread) / scale)];
}

function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

export function tallyLines(tally: Tally, contest: string): string[] {
  const { games, forfeits } = tally;
  const rows = (["wins", "draws", "losses"] as const).map((name) => [
    `  ${name}`,
    padStart(grouped(tally[name]), grouped(games).length),
    padStart(percent(tally[name] / games), 7),
    `95% confidence: ${confidenceInterval(tally[name], games).map(percent).join(" to ")}`,
  ]);
  const forfeited = forfeits > 0 ? [`  The losses include ${count(forfeits, "forfeit")}.`] : [];
  return [`${contest}, ${count(games, "game")}`, ...alignColumns(rows), ...forfeited];
}
