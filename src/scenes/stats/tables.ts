import type { Report } from "../../app/statistics/report.ts";
import {
  bestLabel,
  hasOutcomes,
  modeRows,
  totalsSentences,
  usualMode,
} from "../../app/statistics/summary.ts";
import { modeLabel } from "../../session/records/wording.ts";
import { alignColumns, truncate, wrap } from "../../text/layout.ts";
import { grouped } from "../../text/phrases.ts";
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

function overviewRow(report: Report, roomy: boolean): string[] {
  const { name, totals, records } = report;
  const decided = hasOutcomes(totals);
  const usual = usualMode(report);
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

export function totalsLines(report: Report, width: number): Line[] {
  const [totals, streaks] = totalsSentences(report);
  return [...wrap(totals, width).map((line) => span(line, Style.bold)), ...wrap(streaks, width)];
}

/** A line for each of a game's modes, under a heading. */
export function modeLines(report: Report, width: number): Line[] {
  const roomy = width >= roomyWidth;
  const showsWins = roomy && hasOutcomes(report.totals);
  const rows = modeRows(report).map(({ label, played, won = "-", best = "-", setOn = "" }) => [
    truncate(label, Math.max(8, width - (roomy ? 43 : 23))),
    played,
    ...(showsWins ? [won] : []),
    best,
    roomy ? setOn : "",
  ]);
  const heading = ["mode", "played", ...(showsWins ? ["won"] : []), "best", roomy ? "set on" : ""];
  return table([heading, ...rows], width);
}
