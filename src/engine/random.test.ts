import { expect, test } from "vitest";
import { seededRandom } from "./random.ts";

function draws(random, amount) {
  return Array.from({ length: amount }, () => random.integer(0, 999));
}

test("a seed gives the numbers that stored replays depend on", () => {
  const random = seededRandom("coinop", "start");
  expect(draws(random, 6)).toMatchInlineSnapshot(`
    [
      819,
      840,
      113,
      368,
      794,
      771,
    ]
  `);
  expect(random.shuffle([..."abcdef"]).join("")).toMatchInlineSnapshot(`"bfcade"`);
  expect(random.fraction()).toMatchInlineSnapshot(`0.8297913158486606`);
});

test("seeds and purposes that are one character apart share nothing", () => {
  const streams = [seededRandom("1"), seededRandom("2"), seededRandom("1", "a")];
  expect(new Set(streams.flatMap((stream) => draws(stream, 3))).size).toBe(9);
});

test("over consecutive seeds, every order of a shuffle is equally likely", () => {
  const counts = new Map();
  for (let seed = 0; seed < 24_000; seed++) {
    const order = seededRandom(String(seed))
      .shuffle([..."abcd"])
      .join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, seen) => sum + (seen - 1000) ** 2 / 1000, 0);
  expect(counts.size).toBe(24);
  // The 99.9th percentile for 23 degrees of freedom.
  expect(chiSquared).toBeLessThan(49.7);
});
