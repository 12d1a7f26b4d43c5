import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../engine/input-error.ts";
import { parseSize } from "./board.ts";
import { checkOptions } from "./options.ts";
import { namesOf, parsePlayers } from "./players.ts";

/** What a reader gives, or undefined if it refuses with a message. */
function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

test.each(["8x6", " 8 X 6 ", "8×6"])("the size %j is 8 columns and 6 rows", (text) => {
  expect(parseSize(text)).toEqual({ columns: 8, rows: 6 });
});

test.each([
  ["5x5", "25 cards, an odd number"],
  ["1x2", "needs 4 or more"],
  ["0x6", "a side has 1 to 10"],
  ["12x2", "at most 10"],
  ["six", "such as 6x6"],
])("the size %s is refused with %j", (text, cause) => {
  expect(() => parseSize(text)).toThrow(cause);
});

test("players are tidied, and computers of one level are numbered", () => {
  const players = parsePlayers([" Zoe\u0308  K ", "CPU: Easy", "cpu", "cpu:easy"]);
  expect(namesOf(players)).toEqual(["Zoë K", "cpu:easy 1", "cpu:normal", "cpu:easy 2"]);
  expect(parsePlayers(["\x1b[2JAnn\x1b]0;x\x07", "x".repeat(255)])).toEqual([
    "Ann",
    "x".repeat(255),
  ]);
});

test.each([
  [["Ann", "Ann"], '"Ann" is repeated'],
  [["Ann", " ann"], '"Ann" is repeated'],
  [["Ann", " "], "empty"],
  [["\u200b"], "empty"],
  [["cpu:hard"], "cpu:easy, cpu:normal, cpu:greedy or cpu:perfect"],
  [["a", "b", "c", "d", "e"], "1 to 4 players"],
  [["x".repeat(256)], "255 characters"],
])("the players %j are refused with %j", (players, cause) => {
  expect(() => parsePlayers(players)).toThrow(cause);
});

test.each([{ columns: 1e9 }, { rows: 2.5 }, { players: "Ann" }, { players: [] }, { deck: "x" }])(
  "a replay's options %j are refused",
  (options) => {
    expect(() => checkOptions(options)).toThrow(InputError);
  },
);

const scrap = fc.constantFrom("cpu", ":", "easy", " ", "x", "4", "\x1b[", "\u0301", "\u00a0", "e");
const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: scrap }));

test("any size gives a board or a message", () => {
  fc.assert(
    fc.property(text, (size) => {
      const board = attempt(() => parseSize(size));
      return !board || (board.columns * board.rows) % 2 === 0;
    }),
  );
});

test("any options give a message, or safe and distinct names that a second check leaves alone", () => {
  const plausible = fc.record({ players: fc.array(text, { maxLength: 5 }) });
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), plausible), (given) => {
      const options = attempt(() => checkOptions(given));
      if (!options) return;
      const names = namesOf(options.players);
      expect(new Set(names).size).toBe(names.length);
      expect(names.join("")).not.toMatch(/\p{Cc}/u);
      expect(checkOptions(options)).toEqual(options);
    }),
    { numRuns: 1000 },
  );
});
