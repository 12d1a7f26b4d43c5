import { describe, expect, test } from "vitest";
import { finishThinking } from "../../../engine/bot.ts";
import { Match } from "../../../engine/match.ts";
import { mean } from "../../../engine/numbers.ts";
import { seededRandom } from "../../../engine/random.ts";
import { Seats } from "../../../engine/seats.ts";
import { placeAt } from "../rules/board.ts";
import { rules } from "../rules/rules.ts";
import { bots } from "./bots.ts";

function playOut(seated, seed, board = {}) {
  const players = seated.map((level) => `cpu:${level}`);
  const match = new Match(rules, { ...board, players }, String(seed));
  new Seats(match, bots).playComputers();
  return match;
}

/** By how many pairs one level leads another in each game, seats alternating. */
function margins(level, other, games) {
  return Array.from({ length: games }, (_, game) => {
    const seat = game % 2;
    const { scores } = playOut(seat === 0 ? [level, other] : [other, level], game).result;
    return scores[seat] - scores[1 - seat];
  });
}

function share(values, holds) {
  return values.filter(holds).length / values.length;
}

/** For each missed turn, how many of its two cards had been shown before. */
function seenInMisses({ events }) {
  const seen = new Set();
  return events
    .filter(({ type }) => type === "missed")
    .map(({ places }) => {
      const known = places.filter((place) => seen.has(place)).length;
      for (const place of places) seen.add(place);
      return known;
    });
}

// Each allowance is about three standard errors.
describe("strength on 6×6", () => {
  test("perfect beats greedy in 55.3% of games and loses 37.4%, by 1.75 pairs", () => {
    const leads = margins("perfect", "greedy", 5000);
    expect(Math.abs(share(leads, (lead) => lead > 0) - 0.553)).toBeLessThan(0.021);
    expect(Math.abs(share(leads, (lead) => lead < 0) - 0.374)).toBeLessThan(0.021);
    expect(Math.abs(mean(leads) - 1.75)).toBeLessThan(0.35);
  });

  test.each([
    ["normal", "easy"],
    ["greedy", "normal"],
  ])("%s usually beats %s", (level, other) => {
    expect(share(margins(level, other, 200), (lead) => lead > 0)).toBeGreaterThan(0.7);
  });

  test.each(["easy", "normal", "greedy"])("fair wins 30 to 70 in 100 against %s", (other) => {
    const decided = margins("fair", other, 300).filter((lead) => lead !== 0);
    expect(Math.abs(share(decided, (lead) => lead > 0) - 0.5)).toBeLessThan(0.2);
  });

  test("greedy clears the board alone in 28.533 turns", () => {
    const turns = Array.from({ length: 1000 }, (_, seed) => playOut(["greedy"], seed).result.turns);
    expect(Math.abs(mean(turns) - 28.533)).toBeLessThan(0.08);
  });
});

test("greedy and perfect never pass, and only perfect, against one other, holds back", () => {
  const mostSeen = (seated) =>
    Math.max(
      ...Array.from({ length: 40 }, (_, seed) => seenInMisses(playOut(seated, seed))).flat(),
    );
  expect(mostSeen(["perfect", "perfect"])).toBe(1);
  expect(mostSeen(["greedy", "greedy"])).toBe(0);
  expect(mostSeen(["perfect"])).toBe(0);
  expect(mostSeen(["perfect", "perfect", "perfect"])).toBe(0);
});

test("four different computers finish the smallest and the largest board", () => {
  for (const side of [2, 10]) {
    expect(
      playOut(["fair", "easy", "greedy", "perfect"], side, { columns: side, rows: side }).view
        .pairsLeft,
    ).toBe(0);
  }
});

describe("after both cards of a pair have been shown", () => {
  /** Whether a level takes the pair, once so many other cards have been shown since. */
  function takesPair(level, cardsSince) {
    const match = new Match(rules, { players: ["Ann"] }, "recall");
    const { images } = match.state;
    const first = (image) => placeAt(match.view, images.indexOf(image));
    const pair = [first(1), placeAt(match.view, images.lastIndexOf(1))];
    const others = Array.from({ length: cardsSince }, (_, index) => first(index + 3));
    for (const place of [first(2), ...pair, ...others]) match.apply(place);
    return Array.from({ length: 5 }, (_, seed) => {
      const bot = bots.create(level, bots.known(match.options), seededRandom(String(seed)));
      return finishThinking(bot.choose(match.view, match.events)).move;
    }).every((move) => pair.includes(move));
  }

  test.each([
    ["easy", 1, false],
    ["normal", 3, true],
    ["normal", 5, false],
    ["greedy", 15, true],
    ["perfect", 15, true],
  ])("%s, %i cards later, takes it: %s", (level, cardsSince, takes) => {
    expect(takesPair(level, cardsSince)).toBe(takes);
  });
});

test("a hint is a card that can be turned, however badly the game has been played", () => {
  for (let seed = 0; seed < 40; seed++) {
    const match = new Match(rules, { columns: 4, rows: 3, players: ["Ann", "Bob"] }, String(seed));
    const seats = new Seats(match, bots);
    const random = seededRandom(String(seed));
    while (!match.over) {
      const { move } = finishThinking(seats.hint());
      expect(rules.play(match.state, move)).not.toHaveProperty("refused");
      match.apply(placeAt(match.view, random.integer(0, 11)));
    }
  }
});
