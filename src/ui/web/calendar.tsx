import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { clamp } from "../../engine/numbers.ts";
import { addMonths, dayName, monthName, weeksOf } from "../../text/calendar.ts";
import { classes, IconButton } from "./button.tsx";
import { useSize } from "./size.ts";

interface CalendarProps {
  /** Dates are written as `2026-03-09`. */
  readonly today: string;
  /** How much was done on each date. The more, the stronger its colour. */
  readonly days: ReadonlyMap<string, number>;
  /** A played day in a few words: `3 games`. */
  describe(amount: number, date: string): string;
  /** The amount that gets the full colour. Without it, half of the largest on show does. */
  readonly full?: number;
}

const weekdays = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const monthWidth = 270;

/** The days that were played, in as many months as fit. A day tells its amount when it is pointed at. */
export function Calendar({ today, days, describe, full }: CalendarProps) {
  const [element, { width }] = useSize<HTMLDivElement>();
  const [back, setBack] = useState(0);
  const [pointed, setPointed] = useState<string>();
  const across = clamp(Math.floor(width / monthWidth), 1, 3);
  const months = Array.from({ length: across }, (_, index) =>
    addMonths(today, index + 1 - across - back),
  );
  const shown = [...days].filter(([date]) => months.includes(date.slice(0, 7)));
  const strong = full ?? Math.max(0, ...shown.map(([, amount]) => amount)) / 2;
  const hasEarlier = [...days.keys()].some((date) => date < `${months[0]}`);
  const wordsFor = (date: string) => {
    const amount = days.get(date);
    return amount ? describe(amount, date) : "not played";
  };

  function day(date: string | undefined, column: number) {
    if (!date) return <td key={column} />;
    const amount = days.get(date) ?? 0;
    return (
      <td
        key={column}
        class={classes(
          amount > 0 && "played",
          amount > 0 && amount >= strong && "strong",
          date > today && "quiet",
        )}
        aria-current={date === today ? "date" : undefined}
        onPointerEnter={() => setPointed(date)}
      >
        {Number(date.slice(8))}
        {amount > 0 && <span class="unseen">: {wordsFor(date)}</span>}
      </td>
    );
  }

  return (
    <div ref={element} class="calendar">
      <IconButton
        icon={ChevronLeft}
        label="Earlier month"
        disabled={!hasEarlier}
        onClick={() => setBack(back + 1)}
      />
      <IconButton
        icon={ChevronRight}
        label="Later month"
        disabled={back === 0}
        onClick={() => setBack(back - 1)}
      />
      <div class="calendar-months">
        {months.map((month) => (
          <table key={month}>
            <caption>{monthName(month)}</caption>
            <thead>
              <tr>
                {weekdays.map((name) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {weeksOf(month).map((week, row) => (
                <tr key={row}>{week.map(day)}</tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
      <p class="quiet small centred" aria-hidden="true">
        {pointed ? dayName(pointed) : "Today"}: {wordsFor(pointed ?? today)}
      </p>
    </div>
  );
}
