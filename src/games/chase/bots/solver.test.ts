import { expect, test } from "vitest";
import { finishThinking } from "../../../engine/bot.ts";
import { seededRandom } from "../../../engine/random.ts";
import { allRungs } from "../rules/ladder.ts";
import { outcomeOf, startingPosition, takeTurn } from "../rules/turn.ts";
import { Solver } from "./solver.ts";

/** The solver's search, made through the rules' own turn. */
function searchByTheRules(start, mostPositions) {
  const keyOf = (position) => JSON.stringify(position);
  const seen = new Set([keyOf(start)]);
  const queue = [{ position: start, moves: [] }];
  for (const { position, moves } of queue) {
    if (queue.length > mostPositions) return { verdict: "unknown", moves: queue.at(-1).moves };
    for (const move of ["right", "left", "down", "up"]) {
      const after = takeTurn(position, move, []);
      if (outcomeOf(after) === "won") return { verdict: "win", moves: [...moves, move] };
      if (outcomeOf(after) === "lost" || seen.has(keyOf(after))) continue;
      seen.add(keyOf(after));
      queue.push({ position: after, moves: [...moves, move] });
    }
  }
  return { verdict: "no win", moves: queue.at(-1).moves };
}

test("the solver reaches the same positions as the rules, in the same order", () => {
  const random = seededRandom("solver");
  const solver = new Solver();
  for (let trial = 0; trial < 30; trial++) {
    const cell = () => ({ x: random.integer(1, 39), y: random.integer(1, 19) });
    const player = cell();
    const potion = trial % 2 ? cell() : { ...player, y: Math.max(1, player.y - 2) };
    const start = startingPosition({ player, enemy: cell(), potion, r: random.integer(1, 999) });
    expect(finishThinking(solver.solve(start, 3000))).toEqual(searchByTheRules(start, 3000));
  }
});

test("every rung's par is its shortest win, and no rung is shorter than the one below", () => {
  const solver = new Solver();
  const shortest = allRungs().map((layout) => {
    const { verdict, moves } = finishThinking(solver.solve(startingPosition(layout), 200_000));
    return verdict === "win" ? moves.length : undefined;
  });
  expect(shortest).toEqual(allRungs().map(({ par }) => par));
  expect(shortest).toEqual(shortest.toSorted((one, other) => one - other));
});
