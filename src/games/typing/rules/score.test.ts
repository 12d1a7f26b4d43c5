import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { movesFor, typed } from "../../../../test/support/typist.ts";
import { scoreTyping } from "./score-typing.ts";

const logs = readFileSync("test/cases/typing-scores.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(logs)("scores the log of $text", ({ text, moves, result }) => {
  expect(scoreTyping(text, moves)).toEqual(result);
});

test("a mended slip still costs accuracy", () => {
  expect(typed("the", "thx⌫e").result).toMatchObject({
    accuracy: 75,
    netAccuracy: 50,
    wordAccuracy: 100,
  });
});

test("net accuracy can be negative", () => {
  expect(typed("abc", "xyc ").result).toMatchObject({ wpm: 0, accuracy: 25, netAccuracy: -50 });
});

test("what cannot be computed is 0", () => {
  expect(typed("a", "a").result).toEqual({
    seconds: 0,
    wpm: 0,
    raw: 0,
    accuracy: 100,
    netAccuracy: 100,
    wordAccuracy: 100,
    consistency: 0,
  });
});

test("the clock starts at the first character, whenever that is", () => {
  const moves = ["10 space", "20 backspace", "30 tick", ...movesFor("ab", 1500, 9000)];
  expect(scoreTyping("ab", moves)).toMatchObject({ seconds: 1.5, accuracy: 100 });
});

describe("when time runs out", () => {
  const timed = (keys) =>
    scoreTyping("the quick brown fox", [...movesFor(keys), "2000 x"], { time: 2 });

  test("the key at the limit is not counted, and a right beginning is", () => {
    // Six keystrokes fall in the first second and one in the second: 72 and 12 words a minute.
    expect(timed("the qui")).toEqual({
      seconds: 2,
      wpm: 42,
      raw: 42,
      accuracy: 100,
      netAccuracy: 100,
      wordAccuracy: 100,
      consistency: 29.71,
    });
  });

  test("a wrong beginning is compared as far as it was typed", () => {
    expect(timed("the qx")).toMatchObject({ wpm: 24, raw: 36, wordAccuracy: 75 });
  });

  test("a word that was not begun is not reached", () => {
    expect(timed("the ")).toMatchObject({ wpm: 24, wordAccuracy: 100 });
  });
});

test("moves that stop early have no score, and one that is refused is named", () => {
  expect(scoreTyping("abc", ["0 a"])).toBeUndefined();
  expect(() => scoreTyping("abc", ["5 a", "4 b"])).toThrow("Move 2: Time cannot go back");
  expect(() => scoreTyping(" ", [])).toThrow("nothing to type");
});

describe("line entry", () => {
  const entered = (line) =>
    scoreTyping("the quick brown fox", [`6000 line ${line}`], { line: true });

  test.each([
    ["the quick brown fox", { raw: 38, wpm: 38, netAccuracy: 100, wordAccuracy: 100 }],
    ["he quick brown fox", { raw: 36, netAccuracy: -100, wordAccuracy: 75 }],
    ["the brown fox", { raw: 26, wordAccuracy: 75 }],
    ["the quick big brown fox", { wordAccuracy: 80 }],
    ["the quixk brown fox", { wpm: 26, netAccuracy: 89.47, wordAccuracy: 95 }],
    ["the quick brown fox!", { netAccuracy: 90, wordAccuracy: 93.75 }],
    ["", { raw: 0, wpm: 0, netAccuracy: -100, wordAccuracy: 0 }],
  ])("%j", (line, figures) => {
    expect(entered(line)).toMatchObject({ seconds: 6, ...figures });
  });

  test("takes no keys, and a round of keys takes no line", () => {
    expect(() => scoreTyping("a", ["0 a"], { line: true })).toThrow("Line entry takes one move");
    expect(() => scoreTyping("a", ["0 line a"])).toThrow("one key a move");
  });
});

test("any keys give finite figures within their bounds", () => {
  const keys = fc.array(fc.constantFrom(..."aabbé \n⌫⌦", "\u0301"), { maxLength: 60 });
  const options = fc.record({ code: fc.boolean(), stopOnError: fc.boolean(), lazy: fc.boolean() });
  fc.assert(
    fc.property(keys, options, (pressed, chosen) => {
      const moves = [...movesFor(["a", ...pressed]), "99000 tick"];
      const figures = scoreTyping("ab é\nba ab", moves, { ...chosen, time: 20 });
      expect(Object.values(figures).every(Number.isFinite)).toBe(true);
      expect(figures.wpm).toBeLessThanOrEqual(figures.raw);
      for (const share of [figures.accuracy, figures.wordAccuracy, figures.consistency]) {
        expect(share >= 0 && share <= 100).toBe(true);
      }
    }),
  );
});
