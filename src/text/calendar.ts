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
