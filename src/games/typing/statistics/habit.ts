// The minutes typed each day, against the goal.
import type { Finished } from "../../../contract/records.ts";
import { daysInARow, localDate } from "../../../text/calendar.ts";

export interface Habit {
  /** Minutes a day. With 0, any round meets it. */
  readonly goal: number;
  /** By local date. */
  readonly minutes: ReadonlyMap<string, number>;
  readonly today: number;
  /** The days in a row on which the goal was met. Today does not end it before it is over. */
  readonly streak: number;
  readonly now: number;
}

/** Noon, which every day has whatever the clocks do. */
export function dayFrom(at: number, days: number): Date {
  const date = new Date(at);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days, 12);
}

function minutesByDay(results: readonly Finished[]): Map<string, number> {
  const minutes = new Map<string, number>();
  // Results come in order, so a day is looked up and noted once, and not once a result.
  let day: { date: string; from: number; until: number; minutes: number } | undefined;
  for (const { at, figures } of results) {
    if (!day || at < day.from || at >= day.until) {
      if (day) minutes.set(day.date, day.minutes);
      const date = localDate(at);
      const until = new Date(at).setHours(24, 0, 0, 0);
      day = { date, from: at, until, minutes: minutes.get(date) ?? 0 };
    }
    day.minutes += (figures.seconds ?? 0) / 60;
  }
  if (day) minutes.set(day.date, day.minutes);
  return minutes;
}

export function meets(minutes: number | undefined, goal: number): boolean {
  return minutes !== undefined && Math.round(minutes * 60) >= goal * 60;
}

export function habitOf(results: readonly Finished[], goal: number, now: number): Habit {
  const minutes = minutesByDay(results);
  const streak = daysInARow(localDate(now), (date) => meets(minutes.get(date), goal));
  return { goal, minutes, today: minutes.get(localDate(now)) ?? 0, streak, now };
}
