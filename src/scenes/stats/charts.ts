import type { Report } from "../../app/statistics/report.ts";
import type { Finished } from "../../contract/records.ts";
import { modeLabel } from "../../session/records/wording.ts";
import { addDays, localDate } from "../../text/calendar.ts";
import { truncate } from "../../text/layout.ts";
import { capitalised } from "../../text/phrases.ts";
import { type Column, drawColumnChart } from "../../ui/terminal/column-chart.ts";
import type { Page } from "../../ui/terminal/game-view.ts";
import { Style } from "../../ui/terminal/style.ts";

/** More than the widest window shows. */
const mostColumns = 200;
const leastDays = 14;

/** How many games were finished on each of the latest days. */
export function activityChart(reports: readonly Report[]): Page {
  const today = reports[0]?.today ?? "";
  const since = addDays(today, 1 - mostColumns);
  const counts = new Map<string, number>();
  for (const { results } of reports) {
    // A day's margin covers any time zone, and spares a long history the cost of its dates.
    const earliest = Date.parse(addDays(since, -1));
    for (const { at } of results.filter((result) => result.at >= earliest)) {
      counts.set(localDate(at), (counts.get(localDate(at)) ?? 0) + 1);
    }
  }
  const dates = Array.from({ length: mostColumns }, (_, index) => addDays(since, index));
  const first = dates.findIndex(
    (date, index) => counts.has(date) || index >= mostColumns - leastDays,
  );
  const columns = dates
    .slice(first)
    .map((date) => ({ value: counts.get(date), style: Style.accent }));
  const ends = (shown: number) => [addDays(today, 1 - shown), "today"] as const;
  return {
    title: "Games a day",
    draw: (frame) => drawColumnChart(frame, { columns, ends, fromRight: true }),
  };
}

/** The latest results of the most played mode that has a figure, or else the games a day. */
export function resultsChart(report: Report): Page {
  const { records, results, totals } = report;
  const ranking = records?.ranking;
  const figureOf = ({ figures }: Finished) => ranking && figures[ranking.figure];
  const charted = new Set(
    results.filter((each) => figureOf(each) !== undefined).map(({ mode }) => mode),
  );
  const usual = totals.modes.find(({ mode }) => charted.has(mode));
  if (!usual || !ranking) return activityChart([report]);

  const latest = results
    .filter((result) => result.mode === usual.mode && figureOf(result) !== undefined)
    .slice(-mostColumns);
  const columns = latest.map((result): Column => {
    const tone = result.outcome === "lost" ? Style.bad : Style.accent;
    return { value: figureOf(result), style: result.at === usual.bestAt ? Style.good : tone };
  });
  const dateOf = (index: number) => localDate(latest.at(index)?.at ?? 0);
  const mode = truncate(modeLabel(records, usual.mode), 30);
  return {
    title: `${capitalised(mode)}: ${ranking.unit}, ${ranking.better} is better`,
    draw: (frame) =>
      drawColumnChart(frame, { columns, ends: (shown) => [dateOf(-shown), dateOf(-1)] }),
  };
}
