import type { Report } from "../../app/statistics/report.ts";
import { latestDays, latestResults } from "../../app/statistics/series.ts";
import { modeLabel } from "../../session/records/wording.ts";
import { addDays, localDate } from "../../text/calendar.ts";
import { truncate } from "../../text/layout.ts";
import { capitalised } from "../../text/phrases.ts";
import { type Column, drawColumnChart } from "../../ui/terminal/column-chart.ts";
import type { Page } from "../../ui/terminal/game-view.ts";
import { Style } from "../../ui/terminal/style.ts";

const styles = { best: Style.good, lost: Style.bad, usual: Style.accent };

/** How many games were finished on each of the latest days. */
export function activityChart(reports: readonly Report[]): Page {
  const today = reports[0]?.today ?? "";
  const columns = latestDays(reports).map(({ games }) => ({ value: games, style: Style.accent }));
  const ends = (shown: number) => [addDays(today, 1 - shown), "today"] as const;
  return {
    title: "Games a day",
    draw: (frame) => drawColumnChart(frame, { columns, ends, fromRight: true }),
  };
}

/** The latest results of the most played mode that has a figure, or else the games a day. */
export function resultsChart(report: Report): Page {
  const latest = latestResults(report);
  if (!latest) return activityChart([report]);
  const { points, ranking } = latest;
  const columns = points.map(({ value, kind }): Column => ({ value, style: styles[kind] }));
  const dateOf = (index: number) => localDate(points.at(index)?.at ?? 0);
  const mode = truncate(modeLabel(report.records, latest.mode), 30);
  return {
    title: `${capitalised(mode)}: ${ranking.unit}, ${ranking.better} is better`,
    draw: (frame) =>
      drawColumnChart(frame, { columns, ends: (shown) => [dateOf(-shown), dateOf(-1)] }),
  };
}
