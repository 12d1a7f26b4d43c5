import type { Report } from "../../app/statistics/report.ts";
import type { Totals } from "../../session/records/totals.ts";
import { modeLabel } from "../../session/records/wording.ts";
import { localDate } from "../../text/calendar.ts";
import { alignColumns, truncate, wrap } from "../../text/layout.ts";
import { count, grouped } from "../../text/phrases.ts";
import { type Line, span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";

/** Below this width, a table keeps only its main columns. */
const roomyWidth = 60;

export const noResults = "No results yet. Finish a game, or bring some along with coinop import.";

function table(rows: readonly (readonly string[])[], width: number): Line[] {
  return alignColumns(rows).map((row, index) =>
    span(truncate(row, width), index === 0 ? Style.muted : Style.plain),
  );
}

export function hasOutcomes({ won, drawn, lost }: Totals): boolean {
  return won + drawn + lost > 0;
}

export function bestLabel({ records }: Report, best: number | undefined): string | undefined {
  return best === undefined ? undefined : `${grouped(best)} ${records?.ranking?.unit}`;
}

function overviewRow(report: Report, roomy: boolean): string[] {
  const { name, totals, records } = report;
  const decided = hasOutcomes(totals);
  const usual = totals.modes.find(({ best }) => best !== undefined);
  const best = bestLabel(report, usual?.best) ?? "-";
  const start = [name, grouped(totals.games), decided ? grouped(totals.won) : "-"];
  if (!roomy) return [...start, best];
  return [
    ...start,
    decided ? `${totals.streak} (${totals.bestStreak})` : "-",
    String(totals.dayStreak),
    usual ? `${best}, ${modeLabel(records, usual.mode)}` : best,
  ];
}

/** A line for each game. */
export function overviewLines(reports: readonly Report[], width: number): Line[] {
  if (reports.every(({ totals }) => totals.games === 0)) return wrap(noResults, width);
  const roomy = width >= roomyWidth;
  const heading = ["game", "played", "won", ...(roomy ? ["streak", "days"] : []), "best"];
  const lines = table([heading, ...reports.map((report) => overviewRow(report, roomy))], width);
  const key = "streak: wins in a row (and the longest)    days: days played in a row";
  return width >= key.length ? [...lines, "", span(key, Style.muted)] : lines;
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

export function totalsLines(report: Report, width: number): Line[] {
  const [totals, streaks] = totalsSentences(report);
  return [...wrap(totals, width).map((line) => span(line, Style.bold)), ...wrap(streaks, width)];
}

/** A line for each of a game's modes, under a heading. */
export function modeLines(report: Report, width: number): Line[] {
  const { totals, records, results } = report;
  const roomy = width >= roomyWidth;
  const showsWins = roomy && hasOutcomes(totals);
  const decided = new Set(results.filter(({ outcome }) => outcome).map(({ mode }) => mode));
  const rows = totals.modes.map(({ mode, games, won, best, bestAt }) => [
    truncate(modeLabel(records, mode), Math.max(8, width - (roomy ? 43 : 23))),
    grouped(games),
    ...(showsWins ? [decided.has(mode) ? grouped(won) : "-"] : []),
    bestLabel(report, best) ?? "-",
    roomy && bestAt !== undefined ? localDate(bestAt) : "",
  ]);
  const heading = ["mode", "played", ...(showsWins ? ["won"] : []), "best", roomy ? "set on" : ""];
  return table([heading, ...rows], width);
}
