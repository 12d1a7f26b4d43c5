import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { directions } from "../../../engine/grid.ts";
import { Match } from "../../../engine/match.ts";
import { checkOptions } from "./check-options.ts";
import { rules } from "./rules.ts";
import { layoutOf } from "./starting-places.ts";
import { outcomeOf, startingPosition, takeTurn } from "./turn.ts";

const games = readFileSync("test/cases/chase-games.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

function played(options, moves) {
  const match = new Match(rules, options, "seed");
  for (const move of moves) match.apply(move);
  return match;
}

function written({ player, enemy, potion }) {
  return [player, enemy, potion].map(({ x, y, state }) => `${x} ${y} ${state}`).join(" ");
}

test.each(games)("plays the worked game: $name", ({ moves, after, outcome }) => {
  const match = played({}, []);
  const positions = moves.map((move) => {
    match.apply(move);
    return written(match.view);
  });
  expect(positions).toEqual(after);
  expect(match.result).toEqual({ outcome, moves: moves.length, par: 27 });
});

test("in every state within par the three machines agree, and nobody leaves the field", () => {
  const combinations = new Set();
  const strays = [];
  const winningDepths = new Set();
  const seen = new Set();
  const inField = ({ x, y }, margin) => x >= 1 && y >= 1 && x <= 40 - margin && y <= 20 - margin;
  let frontier = [startingPosition(layoutOf({}))];
  for (let depth = 1; depth <= 27; depth++) {
    const reached = frontier.flatMap((from) => directions.map((move) => takeTurn(from, move, [])));
    frontier = reached.filter((position) => {
      const key = `${written(position)} ${position.potionTurns} ${position.r}`;
      if (seen.has(key)) return false;
      seen.add(key);
      const { player, enemy, potion, potionTurns } = position;
      const counting = potionTurns === 0 ? "idle" : "counting";
      combinations.add(`${player.state} ${enemy.state} ${potion.state} ${counting}`);
      if (!inField(player, 0) || !inField(enemy, 0) || !inField(potion, 1)) strays.push(key);
      if (outcomeOf(position) === "won") winningDepths.add(depth);
      return outcomeOf(position) === undefined;
    });
  }
  expect([...combinations].sort()).toEqual([
    "dead chasing available idle",
    "invincible running using counting",
    "vulnerable chasing available idle",
    "vulnerable defeated done idle",
  ]);
  expect(strays).toEqual([]);
  expect([...winningDepths]).toEqual([27]);
  expect(seen.size).toBeGreaterThan(100_000);
});

test("a player who is caught on the potion is dead", () => {
  const { view, result } = played({ player: { x: 28, y: 11 }, enemy: { x: 31, y: 11 } }, ["l"]);
  expect(written(view)).toBe("30 11 dead 30 11 chasing 29 11 available");
  expect(result).toEqual({ outcome: "lost", moves: 1, par: null });
});

test("a move into a wall takes the turn", () => {
  const { view } = played({ player: { x: 40, y: 10 } }, ["right"]);
  expect(view).toMatchObject({ player: { x: 40 }, enemy: { x: 2, y: 2 }, moves: 1 });
});

test("the potion lasts nine turns and then reappears", () => {
  const match = played({ player: { x: 28, y: 11 } }, []);
  const turns = Array.from({ length: 10 }, () => {
    match.apply("right");
    return match.view.potionTurns;
  });
  expect(turns).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
  expect(match.view.potion).toEqual({ x: 17, y: 9, state: "available" });
});

test("the view does not hold r", () => {
  expect(played({}, ["up"]).view).not.toHaveProperty("r");
});

describe("a stranger's options", () => {
  test.each([
    [{ player: { x: 41, y: 1 } }, "player.x"],
    [{ potion: { x: 40, y: 1 } }, "potion.x"],
    [{ enemy: { x: 1.5, y: 1 } }, "enemy.x"],
    [{ r: 0 }, "r"],
    [{ par: "27" }, "par"],
    [{ file: "words.txt" }, "file"],
  ])("%j are refused", (options, place) => {
    expect(() => checkOptions(options)).toThrow(`${place}: `);
  });

  test("give a game or an InputError", () => {
    const figure = fc.oneof(fc.integer({ min: 0, max: 21 }), fc.double());
    const cell = fc.record({ x: figure, y: figure });
    const near = fc.record(
      { player: cell, enemy: cell, potion: cell, r: figure, par: figure },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(fc.oneof(near, fc.jsonValue()), (options) => {
        let accepted: object;
        try {
          accepted = checkOptions(options);
        } catch (error) {
          return error.name === "InputError";
        }
        return played(accepted, ["up"]).view.moves === 1;
      }),
    );
  });
});
