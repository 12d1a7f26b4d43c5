import { progressOf, streakSentence } from "../../app/daily/today.ts";
import type { DailyReport } from "../../session/records/daily-report.ts";
import { monthName } from "../../text/calendar.ts";
import { listed } from "../../text/phrases.ts";
import { calendarSize, drawCalendar } from "../daily/calendar.ts";
import type { Printer } from "./printer.ts";

function calendarText(report: DailyReport, printer: Printer): string[] {
  const month = report.date.slice(0, 7);
  if (!printer.spoken) {
    const area = { x: 0, y: 0, ...calendarSize };
    return [
      "",
      ...printer.drawing(area.height, (frame) => drawCalendar(frame.region(area), report, month)),
    ];
  }
  const played = [...report.days.keys()].filter((date) => date.startsWith(month));
  const days = played.map((date) => String(Number(date.slice(8))));
  return days.length === 0 ? [] : [`Days played in ${monthName(month)}: ${listed(days, "and")}.`];
}

/** Today's results, the streak, this month's calendar and the lines to share. */
export function dailyText(report: DailyReport, printer: Printer): string[] {
  const { date, games, share } = report;
  return [
    `Daily games for ${date}: ${progressOf(report)}.`,
    ...games.map(({ manifest, summary = "not played yet" }) => `${manifest.name}: ${summary}.`),
    streakSentence(report),
    ...calendarText(report, printer),
    ...(share.length === 0 ? [] : ["", "To share:", ...share]),
  ];
}
