// What the charts show.

import type { Finished } from "../../contract/records.ts";
import { addDays, localDate } from "../../text/calendar.ts";
import type { Report } from "./report.ts";

/** More than the widest window shows. */
const mostPoints = 200;
const leastDays = 14;

/** How many games were finished on each date, of those that ended at `earliest` or later. */
export function gamesByDay(reports: readonly Report[], earliest = -Infinity): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { at } of reports.flatMap(({ results }) => results)) {
    if (at < earliest) continue;
    const date = localDate(at);
    counts.set(date, (counts.get(date) ?? 0) + 1);
  }
  return counts;
}

/** Each day up to today, from the first of late on which a game was finished. */
export function latestDays(reports: readonly Report[]) {
  const since = addDays(reports[0]?.today ?? "", 1 - mostPoints);
  // A day's margin covers any time zone, and spares a long history the cost of its dates.
  const counts = gamesByDay(reports, Date.parse(addDays(since, -1)));
  const dates = Array.from({ length: mostPoints }, (_, index) => addDays(since, index));
  const first = dates.findIndex(
    (date, index) => counts.has(date) || index >= mostPoints - leastDays,
  );
  return dates.slice(first).map((date) => ({ date, games: counts.get(date) }));
}

export interface Point {
  readonly at: number;
  readonly value: number | undefined;
  readonly kind: "best" | "lost" | "usual";
}

/** As many of the newest results that fit as a chart can show, oldest first. */
function lastOf(results: readonly Finished[], fits: (result: Finished) => boolean): Finished[] {
  const found: Finished[] = [];
  for (let at = results.length - 1; at >= 0 && found.length < mostPoints; at--) {
    const result = results[at];
    if (result && fits(result)) found.push(result);
  }
  return found.reverse();
}

/** The latest results of a mode, or else of the most played of the `modes` that have a figure. */
export function latestResults({ records, results, totals }: Report, wanted?: string) {
  const ranking = records?.ranking;
  if (!ranking) return undefined;
  const figureOf = ({ figures }: Finished) => figures[ranking.figure];
  // A mode with a best has the figure, so a long history is seldom searched.
  const bare = new Set(totals.modes.flatMap(({ mode, best }) => (best === undefined ? mode : [])));
  for (const result of bare.size > 0 ? results : []) {
    if (bare.has(result.mode) && figureOf(result) !== undefined) bare.delete(result.mode);
  }
  const modes = totals.modes.filter(({ mode }) => !bare.has(mode));
  const shown = modes.find(({ mode }) => mode === wanted) ?? modes[0];
  if (!shown) return undefined;
  const latest = lastOf(
    results,
    (each) => each.mode === shown.mode && figureOf(each) !== undefined,
  );
  const points = latest.map((result): Point => {
    const kind = result.outcome === "lost" ? "lost" : "usual";
    return {
      at: result.at,
      value: figureOf(result),
      kind: result.at === shown.bestAt ? "best" : kind,
    };
  });
  return { mode: shown.mode, modes: modes.map(({ mode }) => mode), ranking, points };
}
