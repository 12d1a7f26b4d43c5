import { defineMachine } from "../engine/machine.ts";

const digits = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

/** Only the last digit matters, so both states have the same row. */
const row = Object.fromEntries(
  digits.map((digit) => [digit, Number(digit) % 2 === 0 ? "even" : "odd"] as const),
);

/** Reads a decimal number digit by digit. */
export const parityMachine = defineMachine({
  name: "parity",
  states: ["even", "odd"],
  events: digits,
  about: {
    even: "The last digit was even, or no digit has been read yet.",
    odd: "The last digit was odd.",
  },
  table: { even: row, odd: row },
});
