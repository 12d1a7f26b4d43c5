import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { expectedMargin, expectedTurns, prefersKnownCard } from "./odds.ts";

test("the margins and the best second cards are those of the table, up to 18 pairs", () => {
  const [, ...rows] = readFileSync("test/cases/memory-values.csv", "utf8").trim().split(/\r?\n/);
  expect(rows).toHaveLength(189);
  for (const row of rows) {
    const [pairs, known, margin, best] = row.split(",");
    expect(expectedMargin(Number(pairs), Number(known)), row).toBeCloseTo(Number(margin), 8);
    if (best === "either") continue;
    expect(prefersKnownCard(Number(pairs), Number(known)), row).toBe(best === "known");
  }
});

test.each([
  [2, 8 / 3],
  [18, 28.533],
  [32, 51.126],
])("solitaire of %i pairs takes %f turns", (pairs, turns) => {
  expect(expectedTurns(pairs)).toBeCloseTo(turns, 3);
});
