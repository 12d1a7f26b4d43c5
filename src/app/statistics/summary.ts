// A report in a player's words, whichever way it is shown.

import { sum } from "../../engine/numbers.ts";
import type { ModeTotals, Totals } from "../../session/records/totals.ts";
import { modeLabel } from "../../session/records/wording.ts";
import { localDate } from "../../text/calendar.ts";
import { count, grouped } from "../../text/phrases.ts";
import type { Report } from "./report.ts";

export type Figure = readonly [figure: string, caption: string];

export function hasOutcomes({ won, drawn, lost }: Totals): boolean {
  return won + drawn + lost > 0;
}

export function bestLabel({ records }: Report, best: number | undefined): string | undefined {
  return best === undefined ? undefined : `${grouped(best)} ${records?.ranking?.unit}`;
}

/** One game's totals, and then its streaks. */
export function totalsSentences({ totals }: Report): [totals: string, streaks: string] {
  const { games, won, drawn, lost, helped, streak, bestStreak, dayStreak } = totals;
  const decided = hasOutcomes(totals);
  const counts = [
    `${count(games, "game")} played`,
    decided && `${grouped(won)} won, ${grouped(drawn)} drawn, ${grouped(lost)} lost`,
    helped > 0 && `${grouped(helped)} with help`,
  ];
  const streaks = [
    decided && `Streak: ${count(streak, "win")}, at best ${bestStreak}.`,
    dayStreak > 0 && `Played ${count(dayStreak, "day")} in a row.`,
  ];
  return [counts.filter(Boolean).join(", "), streaks.filter(Boolean).join(" ")];
}

/** The most played mode that has a best. */
export function usualMode({ totals }: Report): ModeTotals | undefined {
  return totals.modes.find(({ best }) => best !== undefined);
}

export function gameFigures(report: Report): Figure[] {
  const { totals, records } = report;
  const best = usualMode(report)?.best;
  const figures: (Figure | false)[] = [
    [grouped(totals.games), "played"],
    hasOutcomes(totals) && [grouped(totals.won), "won"],
    [String(totals.dayStreak), totals.dayStreak === 1 ? "day in a row" : "days in a row"],
    best !== undefined && [grouped(best), `${records?.ranking?.unit} at best`],
  ];
  return figures.filter((figure) => figure !== false);
}

export function overallFigures(reports: readonly Report[]): Figure[] {
  return [
    [grouped(sum(reports.map(({ totals }) => totals.games))), "played"],
    [grouped(sum(reports.map(({ totals }) => totals.won))), "won"],
  ];
}

/** A row for each mode, the most played first. What a mode lacks is undefined. */
export function modeRows(report: Report) {
  const { totals, records, results } = report;
  const decided = new Set(results.filter(({ outcome }) => outcome).map(({ mode }) => mode));
  return totals.modes.map(({ mode, games, won, best, bestAt }) => ({
    mode,
    label: modeLabel(records, mode),
    played: grouped(games),
    won: decided.has(mode) ? grouped(won) : undefined,
    best: bestLabel(report, best),
    setOn: bestAt === undefined ? undefined : localDate(bestAt),
  }));
}
