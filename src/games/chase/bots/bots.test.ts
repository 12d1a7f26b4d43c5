import { expect, test } from "vitest";
import { finishThinking } from "../../../engine/bot.ts";
import { directions } from "../../../engine/grid.ts";
import { Match } from "../../../engine/match.ts";
import { seededRandom } from "../../../engine/random.ts";
import { Seats } from "../../../engine/seats.ts";
import { randomLayout } from "../random-places.ts";
import { rules } from "../rules/rules.ts";
import { layoutOf } from "../rules/starting-places.ts";
import { outcomeOf, startingPosition, takeTurn } from "../rules/turn.ts";
import { bots } from "./bots.ts";
import { Solver } from "./solver.ts";

function seated(options, moves = []) {
  const match = new Match(rules, options, "seed");
  for (const move of moves) match.apply(move);
  return { match, seats: new Seats(match, bots) };
}

function playedOut({ match, seats }) {
  while (!match.over) seats.playBot("best");
  return match.result;
}

/** The length of the shortest win, by a search that shares nothing with the solver but the rules. */
function plainSearch(start) {
  const seen = new Set();
  let frontier = [start];
  for (let depth = 1; frontier.length > 0; depth++) {
    const reached = frontier.flatMap((from) => directions.map((move) => takeTurn(from, move, [])));
    if (reached.some((position) => outcomeOf(position) === "won")) return depth;
    frontier = reached.filter((position) => {
      const key = JSON.stringify(position);
      return outcomeOf(position) === undefined && !seen.has(key) && seen.add(key);
    });
  }
  return undefined;
}

const layouts = Array.from({ length: 20 }, (_, seed) => randomLayout(seededRandom(`${seed}`)));

test("best wins every random layout in exactly its par", () => {
  for (const layout of layouts) {
    const { par } = layout;
    expect(playedOut(seated(layout))).toEqual({ outcome: "won", moves: par, par });
    expect(par).toBeGreaterThanOrEqual(13);
  }
  expect(new Set(layouts.map(({ r }) => r)).size).toBe(layouts.length);
});

test("no win is shorter than a layout's par", () => {
  for (const layout of layouts.slice(0, 5)) {
    expect(plainSearch(startingPosition(layout))).toBe(layout.par);
  }
});

test("a win that needs a second potion is found, before and after the first expires", () => {
  const options = { player: { x: 28, y: 11 }, enemy: { x: 18, y: 2 }, r: 1234 };
  const wasting = Array(10).fill("right");
  for (const moves of [wasting.slice(0, 6), wasting]) {
    const game = seated(options, moves);
    const shortest = plainSearch(game.match.state);
    expect(playedOut(game)).toMatchObject({ outcome: "won", moves: moves.length + shortest });
  }
});

test("a hint is searched afresh when the player leaves the plan", () => {
  const [layout] = layouts;
  const game = seated(layout);
  const { move, note } = finishThinking(game.seats.hint());
  expect(note).toBe(`A win in ${layout.par} moves.`);
  game.match.play(directions.find((other) => other !== move));
  const shortest = plainSearch(game.match.state);
  expect(playedOut(game)).toMatchObject({ outcome: "won", moves: shortest + 1 });
});

test("a hint says when no win is left", () => {
  const { match, seats } = seated({ player: { x: 1, y: 1 }, enemy: { x: 2, y: 2 } });
  expect(plainSearch(match.state)).toBeUndefined();
  expect(finishThinking(seats.hint()).note).toBe("No win is left from here.");
});

test("a search yields as it goes, and at its limit claims nothing", () => {
  const search = new Solver().solve(startingPosition(layoutOf({})), 50_000);
  expect(search.next().done).toBe(false);
  expect(finishThinking(search).verdict).toBe("unknown");
});
