import { expect, test } from "vitest";
import { records } from "./records.ts";

function summary(names, scores) {
  const players = names.map((name, seat) => ({ name, score: scores[seat] }));
  const view = { columns: 6, rows: 6, players, pairsLeft: 0, turns: 31 };
  const { mode, outcome, figures } = records.summarise({ players: names }, { view });
  return [mode, outcome, figures];
}

test.each([
  [["Ann"], [18], ["6x6 solitaire", "won", { turns: 31, expected: 28.53 }]],
  [
    ["cpu:easy", "Ann"],
    [7, 11],
    ["6x6 against cpu:easy", "won", { pairs: 11, margin: 4 }],
  ],
  [
    ["Ann", "cpu:easy"],
    [9, 9],
    ["6x6 against cpu:easy", "drawn", { pairs: 9, margin: 0 }],
  ],
  [
    ["Ann", "cpu:easy"],
    [8, 10],
    ["6x6 against cpu:easy", "lost", { pairs: 8, margin: -2 }],
  ],
  [
    ["Ann", "Bob"],
    [8, 10],
    ["6x6 2 players", undefined, { pairs: 10 }],
  ],
  [["cpu:greedy"], [18], ["6x6 computers only", undefined, { pairs: 18 }]],
])("%j scoring %j is kept as %j", (names, scores, kept) => {
  expect(summary(names, scores)).toEqual(kept);
});
