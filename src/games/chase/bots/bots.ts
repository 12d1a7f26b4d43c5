import type { Advice, Bot, Bots } from "../../../engine/bot.ts";
import type { Direction } from "../../../engine/grid.ts";
import { count } from "../../../text/phrases.ts";
import type { Chase } from "../rules/rules.ts";
import { layoutOf, nextPotion } from "../rules/starting-places.ts";
import { type Position, takeTurn } from "../rules/turn.ts";
import { type Plan, Solver } from "./solver.ts";

/** Bounds the memory of a hint in a stranger's layout. */
const mostPositions = 1_000_000;

/** The r that a player could work out from the first one, by counting the potion's returns. */
function currentR(first: number, events: readonly Chase["event"][]): number {
  const returns = events.filter((event) => event.type === "transition" && event.to === "available");
  return returns.reduce((r) => nextPotion(r).r, first);
}

function adviceFrom({ verdict, moves }: Plan): Advice<Direction> {
  // A plan is empty only when every move is fatal.
  const [move = "up"] = moves;
  if (verdict === "win") return { move, note: `A win in ${count(moves.length, "move")}.` };
  if (verdict === "no win") return { move, note: "No win is left from here." };
  return { move, note: "No win is in sight." };
}

function keyOf({ player, enemy, potion, potionTurns, r }: Position): string {
  return [player.x, player.y, enemy.x, enemy.y, potion.x, potion.y, potionTurns, r].join();
}

/** What is left of a win at each position along it, so that following it costs no more searches. */
function plansAlong(start: Position, { moves }: Plan): Map<string, Plan> {
  const plans = new Map<string, Plan>();
  let position = start;
  for (const [index, move] of moves.entries()) {
    plans.set(keyOf(position), { verdict: "win", moves: moves.slice(index) });
    position = takeTurn(position, move, []);
  }
  return plans;
}

function bestBot(firstR: number): Bot<Chase> {
  const solver = new Solver();
  let known = new Map<string, Plan>();
  return {
    *choose(view, events) {
      const position = { ...view, r: currentR(firstR, events) };
      const remembered = known.get(keyOf(position));
      if (remembered) return adviceFrom(remembered);
      const plan = yield* solver.solve(position, mostPositions);
      if (plan.verdict === "win") known = plansAlong(position, plan);
      return adviceFrom(plan);
    },
  };
}

export const bots: Bots<Chase, number> = {
  names: ["best"],
  adviser: "best",
  known: (options) => layoutOf(options).r,
  create: (_name, firstR) => bestBot(firstR),
};
