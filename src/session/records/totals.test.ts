import { expect, test } from "vitest";
import { totalsOf } from "./totals.ts";

const ranking = { figure: "moves", unit: "moves", better: "lower" };

function noonOf(day) {
  return new Date(2026, 2, day, 12).getTime();
}

function result(outcome, moves, more = {}) {
  return { at: noonOf(1), mode: "standard", outcome, figures: { moves }, ...more };
}

test("a helped win neither sets a best nor touches a streak, and a loss sets no best", () => {
  const results = [
    result("won", 40),
    result("won", 27, { helped: true }),
    result("won", 35),
    result("lost", 3),
    result("won", 50),
  ];
  expect(totalsOf(results, ranking, 0)).toMatchObject({
    games: 5,
    won: 4,
    lost: 1,
    helped: 1,
    streak: 1,
    bestStreak: 2,
    modes: [{ mode: "standard", games: 5, won: 4, best: 35 }],
  });
});

test("a win with a known answer does not lengthen a streak, and a helped loss ends one", () => {
  const known = result("won", 27, { unranked: "a player chose the word" });
  const results = [result("won", 40), known, known, result("lost", 3, { helped: true })];
  expect(totalsOf(results, ranking, 0)).toMatchObject({ won: 3, streak: 0, bestStreak: 1 });
});

test("a streak of days lasts until a whole day has been missed", () => {
  const results = [1, 3, 4, 5].map((day) => result("won", 30, { at: noonOf(day) }));
  const streaks = [5, 6, 7].map((today) => totalsOf(results, ranking, noonOf(today)).dayStreak);
  expect(streaks).toEqual([3, 3, 0]);
});
