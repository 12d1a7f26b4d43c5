import { printable } from "./printable.ts";

/** `1 try`, `12,000 words`. */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${grouped(amount)} ${amount === 1 ? one : many}`;
}

/** A whole number with commas. The first `toLocaleString` would cost more than a whole frame. */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `a, b or c`. */
export function listed(items: readonly string[], last: "and" | "or"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

const longestQuote = 60;

/** A user's text as a message quotes it: safe to print, and short. */
export function quoted(text: string): string {
  const shown = printable(text.slice(0, longestQuote));
  return `"${shown}${text.length > longestQuote ? "..." : ""}"`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
