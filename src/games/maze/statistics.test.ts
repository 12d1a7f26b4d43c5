import { expect, test } from "vitest";
import { initialsIn, mergeInitials, readLearned, withInitials } from "./initials.ts";
import { modeOf } from "./records.ts";
import { statistics } from "./statistics.ts";
import { tablesIn, topTenDigest } from "./top-ten.ts";

test("scores made on other terms have another mode", () => {
  const maps = [{ name: "cellar", rows: ["P."] }];
  const modes = [
    {},
    { level: 5 },
    { steps: true },
    { ownMap: true, level: 2 },
    { speed: "slow" },
  ].map((terms) => modeOf({ maps, ...terms }));
  expect(modes).toEqual([
    "arcade",
    "arcade from level 5",
    "arcade, steps",
    "map cellar from level 2",
    "arcade, slow",
  ]);
});

test("each mode keeps its ten best, and of equal scores the older stands first", () => {
  const result = (mode, score, at) => ({ mode, at, figures: { score, level: 1 } });
  const arcade = [5, 90, 10, 20, 90, 30, 40, 50, 60, 70, 80].map((score, at) =>
    result("arcade", score, at),
  );
  const { figures, tables } = statistics([result("map cellar", 999, 0), ...arcade]);
  const table = figures.highScores.arcade;
  expect(table.map(({ score }) => score)).toEqual([90, 90, 80, 70, 60, 50, 40, 30, 20, 10]);
  expect(table[0].at).toBe(1);
  expect(tables.map(({ title }) => title)).toEqual([
    "High scores: arcade",
    "High scores: map cellar",
  ]);
});

test("the digest is the same made at once or a game at a time, and survives damage", () => {
  const results = Array.from({ length: 30 }, (_, at) => ({
    id: `game${at}`,
    mode: at % 3 ? "arcade" : "arcade, fast",
    at,
    figures: { score: (at * 37) % 11, level: 1 },
  }));
  const stepwise = results.reduce(
    (digest, result) => JSON.parse(JSON.stringify(topTenDigest.add(digest, [result]))),
    undefined,
  );
  expect(stepwise).toEqual(topTenDigest.add(undefined, results));
  expect(tablesIn([null, ["arcade", [null, { id: 1 }]], 7])).toEqual(new Map([["arcade", []]]));
});

test("initials from a backup join ours, which win, and show in the statistics", () => {
  const ours = withInitials({}, "one", "ANN");
  const theirs = readLearned({
    initials: [
      ["one", "XXX"],
      ["two", "BOB"],
      ["bad", "\x1b[m"],
    ],
  });
  const merged = mergeInitials(ours, theirs);
  expect(Object.fromEntries(initialsIn(merged))).toEqual({ one: "ANN", two: "BOB" });
  expect(mergeInitials(merged, theirs)).toEqual(merged);
  const result = { id: "two", mode: "arcade", at: 1, figures: { score: 10, level: 2 } };
  expect(statistics([result], merged).figures.highScores).toEqual({
    arcade: [{ score: 10, level: 2, at: 1, initials: "BOB" }],
  });
});
