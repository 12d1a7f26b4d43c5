import type { DailyReport } from "../../session/records/daily-report.ts";
import { monthName, weeksOf } from "../../text/calendar.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import { Style } from "../../ui/terminal/style.ts";

/** The least room for any month. */
export const calendarSize: Size = { width: 28, height: 8 };

const weekdays = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

function drawDay(cell: Frame, date: string, report: DailyReport): void {
  const played = report.days.get(date)?.length ?? 0;
  const day = String(Number(date.slice(8))).padStart(2);
  const today = date === report.date ? Style.bold | Style.underline : 0;
  const usual = date > report.date ? Style.muted : Style.plain;
  if (cell.height < 2) {
    // The mark tells a played day from the rest where there is no colour.
    cell.write(0, 0, day, (played > 0 ? Style.good | Style.bold : usual) | today);
    if (played > 0) cell.write(2, 0, "•", Style.good);
    return;
  }
  const filled = Style.good | Style.inverse;
  if (played > 0) cell.clear(filled);
  const top = Math.floor((cell.height - 2) / 2);
  cell.writeCentred(top, day, (played > 0 ? filled : usual) | today);
  cell.writeCentred(top + 1, "•".repeat(played), filled);
}

/** A month with the days on which a daily game was finished, as large as the frame allows. */
export function drawCalendar(frame: Frame, report: DailyReport, month: string): void {
  const across = Math.floor(frame.width / 7);
  const weeks = weeksOf(month);
  const down = frame.height < 15 ? 1 : Math.floor((frame.height - 2) / weeks.length);
  const isLarge = down >= 3 && across >= 7;
  const size = isLarge ? { width: across - 2, height: down - 1 } : { width: 3, height: 1 };
  const indent = Math.ceil((across - size.width) / 2);
  const grid = frame.centred({ width: across * 7, height: frame.height });
  grid.writeCentred(0, monthName(month), Style.bold);
  for (const [column, name] of weekdays.entries()) {
    grid.write(column * across + indent + Math.floor((size.width - 2) / 2), 1, name, Style.muted);
  }
  for (const [row, week] of weeks.entries()) {
    for (const [column, date] of week.entries()) {
      const place = { x: column * across + indent, y: (down > 1 ? 3 : 2) + row * down };
      if (date) drawDay(grid.region({ ...place, ...size }), date, report);
    }
  }
}
