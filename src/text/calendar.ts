function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}

/** The local date, as `2026-03-09`. It is the seed of that day's games. */
export function localDate(at: number): string {
  const date = new Date(at);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** The local date and time, as `2026-03-09 14:05`. */
export function localTime(at: number): string {
  const date = new Date(at);
  return `${localDate(at)} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

/** `2:05`. */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** Whether a text is a day of the calendar, written as `localDate` writes it. */
export function isDate(text: string): boolean {
  const at = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  return !Number.isNaN(at) && new Date(at).toISOString().startsWith(text);
}

const dayMilliseconds = 86_400_000;

/** The date some days after another, both written as `localDate` writes them. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * dayMilliseconds).toISOString().slice(0, 10);
}

/** The month some months after a date's, as `2026-03`. */
export function addMonths(date: string, months: number): string {
  const first = new Date(`${date.slice(0, 7)}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 7);
}

/** `March 2026`, for a date or a month. Loading `Intl` would cost more than a frame. */
export function monthName(date: string): string {
  const names =
    "January February March April May June July August September October November December";
  return `${names.split(" ")[Number(date.slice(5, 7)) - 1]} ${date.slice(0, 4)}`;
}

/** `9 March 2026`. */
export function dayName(date: string): string {
  return `${Number(date.slice(8))} ${monthName(date)}`;
}

/** `today`, `yesterday` or `on 9 March 2026`. */
export function dayFrom(today: string, date: string): string {
  if (date === today) return "today";
  return date === addDays(today, -1) ? "yesterday" : `on ${dayName(date)}`;
}

/** A month's dates in weeks from Monday, with undefined for the days of other months. */
export function weeksOf(month: string): (string | undefined)[][] {
  const first = `${month}-01`;
  const monday = addDays(first, -((new Date(first).getUTCDay() + 6) % 7));
  const week = (_: unknown, index: number) =>
    Array.from({ length: 7 }, (_, day) => addDays(monday, index * 7 + day)).map((date) =>
      date.startsWith(month) ? date : undefined,
    );
  return Array.from({ length: 6 }, week).filter((dates) => dates.some(Boolean));
}

/** The days in a row that count, up to a day or the one before: a day ends no streak before it is over. */
export function daysInARow(today: string, counts: (date: string) => boolean): number {
  const last = counts(today) ? today : addDays(today, -1);
  let days = 0;
  while (counts(addDays(last, -days))) days += 1;
  return days;
}
