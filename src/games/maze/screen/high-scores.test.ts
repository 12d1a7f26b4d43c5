import { expect, test } from "vitest";
import { modeOf } from "../records.ts";
import { highScores } from "./high-scores.ts";

test("scores made on other terms have another mode", () => {
  const maps = [{ name: "cellar", rows: ["P."] }];
  const modes = [{}, { level: 5 }, { steps: true }, { ownMap: true, level: 2 }].map((terms) =>
    modeOf({ maps, ...terms }),
  );
  expect(modes).toEqual([
    "arcade",
    "arcade from level 5",
    "arcade, steps",
    "map cellar from level 2",
  ]);
});

test("each mode keeps its ten best, and of equal scores the older stands first", () => {
  const result = (mode, score, at) => ({ mode, at, figures: { score, level: 1 } });
  const arcade = [5, 90, 10, 20, 90, 30, 40, 50, 60, 70, 80].map((score, at) =>
    result("arcade", score, at),
  );
  const { figures, pages } = highScores([result("map cellar", 999, 0), ...arcade]);
  const table = figures.highScores.arcade;
  expect(table.map(({ score }) => score)).toEqual([90, 90, 80, 70, 60, 50, 40, 30, 20, 10]);
  expect(table[0].at).toBe(1);
  expect(pages.map(({ title }) => title)).toEqual([
    "High scores: arcade",
    "High scores: map cellar",
  ]);
});
