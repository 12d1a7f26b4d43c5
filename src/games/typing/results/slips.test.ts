import fc from "fast-check";
import { distance } from "fastest-levenshtein";
import { expect, test } from "vitest";
import { slipsIn } from "./slips.ts";

const slipsOf = (expected, firstTyped) =>
  slipsIn({ expected, firstTyped, typed: expected, missed: firstTyped !== expected });

test.each([
  ["quick", "quick", []],
  ["quick", "qyick", ["wrong key"]],
  ["quick", "uick", ["omitted"]],
  ["quick", "quiick", ["inserted"]],
  ["quick", "qiuck", ["swapped"]],
  ["letter", "leter", ["omitted"]],
  ["because", "ebcaus", ["swapped", "omitted"]],
  ["the", "t", ["omitted", "omitted"]],
  ["café", "cafe", ["wrong key"]],
  ["日本語", "本日語", ["swapped"]],
  ["👍🏽a", "a", ["omitted"]],
])("%s typed as %s is %j", (expected, typed, slips) => {
  expect(slipsOf(expected, typed)).toEqual(slips);
});

test("a slip made while mending still counts", () => {
  const word = { expected: "the", firstTyped: "the", typed: "the", missed: true };
  expect(slipsIn(word)).toEqual(["wrong key"]);
});

test("the slips explain the difference in length, and never outnumber plain edits", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abc"), maxLength: 8 });
  fc.assert(
    fc.property(word, word, (expected, typed) => {
      const slips = slipsOf(expected, typed);
      const amount = (kind) => slips.filter((slip) => slip === kind).length;
      expect(amount("inserted") - amount("omitted")).toBe(typed.length - expected.length);
      expect(slips.length).toBeLessThanOrEqual(distance(expected, typed));
      expect(slips.length + amount("swapped")).toBeGreaterThanOrEqual(distance(expected, typed));
    }),
  );
});

test("a word of thousands of characters is aligned too", () => {
  expect(slipsOf("ab".repeat(5000), `x${"ba".repeat(4999)}b`)).toEqual(["wrong key"]);
});
