import { expect, test } from "vitest";
import { seededRandom } from "../../engine/random.ts";
import { ladderDigest } from "./progress.ts";
import { rungLayout } from "./rules/ladder.ts";
import { setUp } from "./setup.ts";

function won(rung, moves, more = {}) {
  return { outcome: "won", figures: { rung, moves, par: 8 }, ...more };
}

async function dealt(flags, round = {}) {
  const dealer = await setUp({ flags });
  return dealer.deal({ index: 0, random: seededRandom("ladder"), seeded: false, ...round });
}

test("a rung keeps its most stars, and a win with help earns one", () => {
  const results = [won(1, 8), won(1, 30), won(2, 12), won(3, 13), won(4, 8, { helped: true })];
  const others = [won(5, 3, { outcome: "lost" }), won(99, 8), won(undefined, 8)];
  expect(ladderDigest.add("damaged", [...results, ...others])).toEqual([
    3,
    2,
    1,
    1,
    ...Array(8).fill(0),
  ]);
});

test("the ladder opens at the first rung not won, and then at the first not won in par", async () => {
  const rungAfter = async (stars, more) =>
    (await dealt({ layout: "ladder" }, { digest: () => stars, ...more })).rung;
  expect(await rungAfter(undefined)).toBe(1);
  expect(await rungAfter([1, 3, 0, 2])).toBe(3);
  expect(await rungAfter([3, 2, ...Array(10).fill(3)])).toBe(2);
  expect(await rungAfter([3, 3], { seeded: true })).toBe(1);
});

test("a win climbs, a loss stays, and random layouts follow the top", async () => {
  const after = (rung, outcome) =>
    dealt({ rung: 4 }, { index: 1, previous: { options: rungLayout(rung), result: { outcome } } });
  expect((await after(4, "won")).rung).toBe(5);
  expect((await after(5, "lost")).rung).toBe(5);
  expect(Object.keys(await after(12, "won"))).toEqual(["player", "enemy", "potion", "r", "par"]);
});

test("without flags the layout is the standard one, whatever has been won", async () => {
  expect(await dealt({}, { digest: () => [3] })).toEqual({});
});
