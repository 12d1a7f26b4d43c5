// The minutes typed each day, against the goal.
import type { Finished } from "../../../../contract/records.ts";
import { itemAt } from "../../../../engine/lists.ts";
import { localDate } from "../../../../text/calendar.ts";
import { count } from "../../../../text/phrases.ts";
import type { Frame } from "../../../../ui/terminal/frame.ts";
import { joinLines, type Line, span } from "../../../../ui/terminal/line.ts";
import { Style } from "../../../../ui/terminal/style.ts";
import { goalLine } from "../results/goal.ts";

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

const weekdays = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const looks = {
  none: { glyph: "·", style: Style.muted, name: "no typing" },
  some: { glyph: "▒", style: Style.accent, name: "some" },
  met: { glyph: "█", style: Style.good, name: "goal met" },
};
const labelWidth = 5;
const mostWeeks = 53;

/** Noon, which every day has whatever the clocks do. */
function dayFrom(at: number, days: number): Date {
  const date = new Date(at);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days, 12);
}

function minutesByDay(results: readonly Finished[]): Map<string, number> {
  const minutes = new Map<string, number>();
  // Results come in order, so a date is worked out once a day and not once a result.
  let day = { date: "", from: 0, until: 0 };
  for (const { at, figures } of results) {
    if (at < day.from || at >= day.until) {
      day = { date: localDate(at), from: at, until: new Date(at).setHours(24, 0, 0, 0) };
    }
    minutes.set(day.date, (minutes.get(day.date) ?? 0) + (figures.seconds ?? 0) / 60);
  }
  return minutes;
}

function meets(minutes: number | undefined, goal: number): boolean {
  return minutes !== undefined && Math.round(minutes * 60) >= goal * 60;
}

export function habitOf(results: readonly Finished[], goal: number, now: number): Habit {
  const minutes = minutesByDay(results);
  const isMet = (daysAgo: number) =>
    meets(minutes.get(localDate(dayFrom(now, -daysAgo).getTime())), goal);
  const from = isMet(0) ? 0 : 1;
  let streak = 0;
  while (isMet(from + streak)) streak++;
  return { goal, minutes, today: minutes.get(localDate(now)) ?? 0, streak, now };
}

/** A column for each week, ending with this one. */
function drawCalendar(frame: Frame, habit: Habit, weeks: number, pitch: { x: number; y: number }) {
  const { minutes, goal, now } = habit;
  const sinceMonday = (new Date(now).getDay() + 6) % 7;
  for (const [day, name] of weekdays.entries())
    frame.write(0, 1 + day * pitch.y, name, Style.muted);
  const days = 7 * (weeks - 1) + sinceMonday + 1;
  for (let index = 0; index < days; index++) {
    const date = dayFrom(now, index + 1 - days);
    const typed = minutes.get(localDate(date.getTime()));
    const look = typed === undefined ? looks.none : meets(typed, goal) ? looks.met : looks.some;
    const x = labelWidth + Math.floor(index / 7) * pitch.x;
    const cell = look.glyph.repeat(typed === undefined ? 1 : pitch.x - 1);
    for (let y = 0; y < (typed === undefined ? 1 : Math.max(1, pitch.y - 1)); y++) {
      frame.write(x, 1 + (index % 7) * pitch.y + y, cell, look.style);
    }
    const opensMonth = index % 7 === 0 && date.getDate() <= 7;
    if (opensMonth) frame.write(x, 0, itemAt(months, date.getMonth()), Style.muted);
  }
}

function summaryOf({ goal, streak, minutes }: Habit): Line {
  const practised = `${count(minutes.size, "day")} practised`;
  return streak > 0
    ? `${practised}, ${streak} in a row${goal > 0 ? " at the goal" : ""}`
    : practised;
}

export function drawHabit(frame: Frame, habit: Habit): void {
  const isLarge = frame.height >= 34 && frame.width >= 120;
  const pitch = isLarge ? { x: 6, y: 4 } : { x: 3, y: frame.height >= 20 ? 2 : 1 };
  const weeks = Math.min(mostWeeks, Math.max(1, Math.floor((frame.width - labelWidth) / pitch.x)));
  const calendar = { width: labelWidth + weeks * pitch.x, height: 1 + 7 * pitch.y };
  const page = frame.centred({ width: calendar.width, height: calendar.height + 4 });
  page.writeCentred(0, goalLine(habit.today * 60, habit.goal));
  page.writeCentred(1, summaryOf(habit), Style.muted);
  drawCalendar(page.region({ x: 0, y: 3, ...calendar }), habit, weeks, pitch);
  const legend = Object.values(looks).map(({ glyph, style, name }) => [
    span(glyph, style),
    ` ${name}`,
  ]);
  page.writeCentred(calendar.height + 3, joinLines(legend, "   "), Style.muted);
}
