// Each key's speed over all the time that it has been typed, in a few numbers.
import * as v from "valibot";
import { itemAt } from "../../../engine/lists.ts";
import { itemsOf } from "../stored.ts";
import { isLetter, isNameable, isPair, longestKey, type Tally } from "./tally.ts";

export interface Trend {
  readonly key: string;
  /** The keystrokes that make a point. It doubles whenever the points are thinned. */
  readonly span: number;
  /** The typical milliseconds for the key, oldest first. */
  readonly points: readonly number[];
  /** Keystrokes that do not make a point yet, and the sum of the logarithms of their times. */
  readonly timed: number;
  readonly logTime: number;
}

const mostPoints = 16;
const firstSpan = 10;
const mostKeys = 120;

export function readTrends(stored: unknown): Trend[] {
  const amount = (least: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(1e9));
  const schema = () =>
    v.pipe(
      v.object({
        key: v.pipe(v.string(), v.nonEmpty(), v.maxLength(longestKey)),
        span: amount(1),
        points: v.pipe(v.array(amount(1)), v.maxLength(mostPoints)),
        timed: amount(0),
        logTime: amount(0),
      }),
      v.check(({ timed, logTime }) => logTime <= timed * 10),
    );
  return itemsOf(stored, schema);
}

/** Half as many points, each the geometric mean of two. */
function thinned(points: readonly number[]): number[] {
  return Array.from({ length: points.length >> 1 }, (_, at) =>
    Math.round(Math.sqrt(itemAt(points, 2 * at) * itemAt(points, 2 * at + 1))),
  );
}

function extended(trend: Trend, tally: Tally): Trend {
  const timed = trend.timed + tally.timed;
  const logTime = Math.round((trend.logTime + tally.logTime) * 1000) / 1000;
  if (timed < trend.span) return { ...trend, timed, logTime };
  const points = [...trend.points, Math.round(Math.exp(logTime / timed))];
  const next = { ...trend, points, timed: 0, logTime: 0 };
  return points.length < mostPoints
    ? next
    : { ...next, points: thinned(points), span: 2 * trend.span };
}

/** Its points as words a minute. */
export function speedsOf({ points }: Trend): number[] {
  return points.map((milliseconds) => 12_000 / milliseconds);
}

export function isSmallLetter({ key }: Trend): boolean {
  return isLetter(key) && key === key.toLowerCase();
}

function keystrokesIn({ span, points, timed }: Trend): number {
  return span * points.length + timed;
}

function mostTyped(trends: Iterable<Trend>): Trend[] {
  return [...trends]
    .sort((one, other) => keystrokesIn(other) - keystrokesIn(one))
    .slice(0, mostKeys);
}

export function trendsAfter(trends: readonly Trend[], round: readonly Tally[]): Trend[] {
  const byKey = new Map(trends.map((trend) => [trend.key, trend]));
  for (const tally of round) {
    if (isPair(tally) || !isNameable(tally) || tally.timed === 0) continue;
    const { key } = tally;
    const before = byKey.get(key) ?? { key, span: firstSpan, points: [], timed: 0, logTime: 0 };
    byKey.set(key, extended(before, tally));
  }
  return mostTyped(byKey.values());
}

/** Two homes' trends. Points have no dates to be joined by, so each key keeps its longer one. */
export function mergeTrends(ours: readonly Trend[], theirs: readonly Trend[]): Trend[] {
  const byKey = new Map(ours.map((trend) => [trend.key, trend]));
  for (const trend of theirs) {
    const own = byKey.get(trend.key);
    if (!own || keystrokesIn(trend) > keystrokesIn(own)) byKey.set(trend.key, trend);
  }
  return mostTyped(byKey.values());
}
