import { type Line, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";

// Digits three rows tall and three columns wide, from 0 to 9.
const rounded = [
  "╭─╮╶╮ ╶─╮╶─╮╷ ╷╭─╴╭─╴╶─╮╭─╮╭─╮",
  "│ │ │ ╭─╯ ─┤╰─┤╰─╮├─╮  │├─┤╰─┤",
  "╰─╯╶┴╴╰─╴╶─╯  ╵╶─╯╰─╯  ╵╰─╯╶─╯",
];
const segmented = [
  " _     _  _     _  _  _  _  _ ",
  "| |  | _| _||_||_ |_   ||_||_|",
  "|_|  ||_  _|  | _||_|  ||_| _|",
];

const leastDigits = 6;

/** A score as three rows of art, which the corner of an eye can read. Zeros fill it out, dimly. */
export function largeDigits(value: number, ascii: boolean): Line[] {
  const digits = String(value);
  const zeros = "0".repeat(Math.max(0, leastDigits - digits.length));
  const artOf = (text: string, row: string) =>
    Array.from(text, (digit) => row.slice(3 * Number(digit), 3 * Number(digit) + 3)).join("");
  return (ascii ? segmented : rounded).map((row) => [
    span(artOf(zeros, row), Style.muted),
    span(artOf(digits, row), Style.bold),
  ]);
}
