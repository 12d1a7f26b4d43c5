import { itemAt } from "../../../engine/lists.ts";
import type { ChaseOptions } from "./starting-places.ts";

/** The player's, the enemy's and the potion's x and y, then r and par. A test proves each par. */
const rungs = [
  [16, 10, 26, 10, 20, 10, 7, 4],
  [20, 14, 20, 4, 20, 9, 7, 4],
  [14, 7, 28, 11, 18, 9, 7, 8],
  [19, 10, 29, 2, 28, 11, 457, 8],
  [18, 11, 27, 11, 28, 7, 675, 10],
  [13, 9, 36, 3, 25, 15, 750, 12],
  [27, 9, 31, 2, 14, 5, 999, 14],
  [28, 16, 6, 10, 23, 6, 253, 16],
  [33, 4, 5, 5, 37, 2, 97, 19],
  [7, 5, 36, 13, 8, 8, 32, 22],
  [22, 2, 7, 14, 34, 7, 686, 25],
  [21, 9, 36, 9, 4, 12, 777, 28],
] as const;

export const topRung = rungs.length;

/** The layout of a rung, counted from 1. */
export function rungLayout(rung: number): Required<ChaseOptions> {
  const [x, y, enemyX, enemyY, potionX, potionY, r, par] = itemAt(rungs, rung - 1);
  return {
    player: { x, y },
    enemy: { x: enemyX, y: enemyY },
    potion: { x: potionX, y: potionY },
    r,
    par,
    rung,
  };
}

export function allRungs(): Required<ChaseOptions>[] {
  return rungs.map((_, index) => rungLayout(index + 1));
}
