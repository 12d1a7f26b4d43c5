import { itemAt } from "../../../../engine/lists.ts";
import { localDate } from "../../../../text/calendar.ts";
import { count } from "../../../../text/phrases.ts";
import type { Frame } from "../../../../ui/terminal/frame.ts";
import { joinLines, type Line, span } from "../../../../ui/terminal/line.ts";
import { Style } from "../../../../ui/terminal/style.ts";
import { dayFrom, type Habit, meets } from "../../statistics/habit.ts";
import { goalLine } from "../results/goal.ts";

const weekdays = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const looks = {
  none: { glyph: "·", style: Style.muted, name: "no typing" },
  some: { glyph: "▒", style: Style.accent, name: "some" },
  met: { glyph: "█", style: Style.good, name: "goal met" },
};
const labelWidth = 5;
const mostWeeks = 53;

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
