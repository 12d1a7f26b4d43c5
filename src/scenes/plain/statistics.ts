import { gatherReports, type Report } from "../../app/statistics/report.ts";
import { bestLabel, totalsSentences } from "../../app/statistics/summary.ts";
import type { FlagValues } from "../../contract/flags.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import { sum } from "../../engine/numbers.ts";
import type { Context } from "../../session/context.ts";
import { modeLabel } from "../../session/records/wording.ts";
import { capitalised, count } from "../../text/phrases.ts";
import type { Page } from "../../ui/terminal/game-view.ts";
import { Style } from "../../ui/terminal/style.ts";
import { resultsChart } from "../stats/charts.ts";
import { ownPages } from "../stats/own-pages.ts";
import { modeLines, noResults, overviewLines, totalsLines } from "../stats/tables.ts";
import type { Printer } from "./printer.ts";

const pageHeight = 20;
const chartHeight = 8;

function spokenTotals(report: Report): string {
  const [totals, streaks] = totalsSentences(report);
  return `${capitalised(report.name)}: ${totals}. ${streaks}`.trim();
}

function spokenModes(report: Report): string[] {
  return report.totals.modes.map(({ mode, games, best }) => {
    const ending = best === undefined ? "" : `, best ${bestLabel(report, best)}`;
    return `${capitalised(modeLabel(report.records, mode))}: ${count(games, "game")}${ending}.`;
  });
}

/** A line for each game. */
export function overviewText(reports: readonly Report[], printer: Printer): string[] {
  if (!printer.spoken) return printer.lines(overviewLines(reports, printer.width));
  const played = reports.filter(({ totals }) => totals.games > 0);
  return played.length === 0 ? [noResults] : played.map(spokenTotals);
}

/** All of one game's statistics. A screen reader gets no charts. */
export async function gameText(report: Report, printer: Printer): Promise<string[]> {
  const { name, totals, own } = report;
  const nothing = `No finished game of ${name}${report.narrowed ? " in that mode" : ""} yet.`;
  if (printer.spoken)
    return totals.games === 0
      ? [nothing]
      : [spokenTotals(report), ...spokenModes(report), ...(own?.sentences ?? [])];
  const heading = (text: string) => printer.lines([{ text, style: Style.accent | Style.bold }]);
  const printed = (page: Page, height: number) => [
    "",
    ...heading(page.title),
    ...printer.drawing(height, (frame) => page.draw(frame)),
  ];
  const summary =
    totals.games === 0
      ? [nothing]
      : [
          ...printer.lines([
            ...totalsLines(report, printer.width),
            "",
            ...modeLines(report, printer.width),
          ]),
          ...printed(resultsChart(report), chartHeight),
        ];
  return [
    ...heading(name),
    ...summary,
    ...(await ownPages(report)).flatMap((page) => printed(page, pageHeight)),
  ];
}

/** What `stats` prints for one game, or for all. `given` are the flags that narrow it. */
export async function statisticsText(
  context: Context,
  printer: Printer,
  only?: ListedGame,
  given: FlagValues = {},
): Promise<string[]> {
  const reports = await gatherReports(context, given, only);
  const report = only && reports[0];
  return report ? gameText(report, printer) : overviewText(reports, printer);
}

function gameJson({ name, totals, own }: Report): object {
  return { game: name, ...totals, ...own?.figures };
}

/** What `stats --json` prints for one game, or for all. */
export async function statisticsJson(
  context: Context,
  only: ListedGame | undefined,
  given: FlagValues,
): Promise<object> {
  const reports = await gatherReports(context, given, only);
  const report = only && reports[0];
  if (report) return gameJson(report);
  const games = sum(reports.map(({ totals }) => totals.games));
  return { games, byGame: Object.fromEntries(reports.map((each) => [each.name, gameJson(each)])) };
}
