import { finishThinking } from "../../engine/bot.ts";
import type { Point } from "../../engine/grid.ts";
import type { Random } from "../../engine/random.ts";
import { Solver } from "./bots/solver.ts";
import { type Layout, lastCell, lastPotionCell, sequenceModulus } from "./rules/starting-places.ts";
import { startingPosition } from "./rules/turn.ts";

/** A shorter win is over before it has become a puzzle. */
const leastPar = 13;
/** Keeps a deal quick: a layout whose proof needs more is passed over. */
const mostPositions = 12_000;

function randomCell(random: Random, last: Point): Point {
  return { x: random.integer(1, last.x), y: random.integer(1, last.y) };
}

/** Whether the cells across and down between two places come to something in a range. */
function areApart(one: Point, other: Point, least: number, most: number): boolean {
  const apart = Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
  return apart >= least && apart <= most;
}

/** At these distances most searches end in a layout that will do, so few are wasted. */
function isPromising({ player, enemy, potion }: Layout): boolean {
  return (
    areApart(player, enemy, 10, 45) &&
    areApart(player, potion, 16, 32) &&
    areApart(enemy, potion, 12, 22)
  );
}

/** Draws layouts until one is proven winnable, and gives it with its par. */
export function randomLayout(random: Random): Layout & { readonly par: number } {
  const solver = new Solver();
  for (;;) {
    const layout = {
      player: randomCell(random, lastCell),
      enemy: randomCell(random, lastCell),
      potion: randomCell(random, lastPotionCell),
      r: random.integer(2, sequenceModulus - 1),
    };
    if (!isPromising(layout)) continue;
    const search = solver.solve(startingPosition(layout), mostPositions);
    const { verdict, moves } = finishThinking(search);
    if (verdict === "win" && moves.length >= leastPar) return { ...layout, par: moves.length };
  }
}
