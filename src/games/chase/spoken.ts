import type { Lines } from "../../contract/lines.ts";
import { bearing, directions, type Point } from "../../engine/grid.ts";
import { clamp } from "../../engine/numbers.ts";
import { count, listed } from "../../text/phrases.ts";
import { lines, newsOf, rungLines } from "./lines.ts";
import type { Chase } from "./rules/rules.ts";
import { catchesAt, landing, potionLasts } from "./rules/turn.ts";

/** The potion covers four cells, and any of them will do. */
function nearestPotionCell({ player, potion }: Chase["view"]): Point {
  return { x: clamp(player.x, potion.x, potion.x + 1), y: clamp(player.y, potion.y, potion.y + 1) };
}

export function surroundings(view: Chase["view"]): string[] {
  const { player, enemy, potion, potionTurns } = view;
  if (player.state === "dead" || enemy.state === "defeated") return [];
  const fatal = directions.filter((way) => catchesAt(enemy, landing(player, way)));
  const walls = directions.filter((way) => bearing(player, landing(player, way)) === "here");
  const sentences = [
    fatal.length > 0 && `Going ${listed(fatal, "or")} gets you caught.`,
    `The enemy is ${bearing(player, enemy, " and ")}.`,
    potion.state === "available"
      ? `The potion is ${bearing(player, nearestPotionCell(view), " and ")}.`
      : `${count(potionTurns, "turn")} of potion left.`,
    walls.length > 0 && `A wall stops you going ${listed(walls, "or")}.`,
  ];
  return [sentences.filter(Boolean).join(" ")];
}

export const spoken: Lines<Chase> = {
  ...lines,
  opening: ({ options, view }) => [
    ...rungLines(options),
    `Reach the potion, then land beside the enemy within ${potionLasts} turns. Until then it hunts you.`,
    "You move two cells a turn, and the enemy moves one. Say up, down, left, right or undo. A question mark gives a hint.",
    ...(view.par === null ? [] : [`Par is ${count(view.par, "move")}.`]),
    ...surroundings(view),
  ],
  after: ({ view }, events) => [...newsOf(events), ...surroundings(view)],
};
