import { expect, test } from "vitest";
import { confidenceInterval } from "./tally.ts";

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [100, 100, 0.963, 1],
])("Wilson's interval for %i of %i", (hits, trials, low, high) => {
  expect(confidenceInterval(hits, trials)).toEqual([
    expect.closeTo(low, 3),
    expect.closeTo(high, 3),
  ]);
});
