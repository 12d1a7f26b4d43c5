import type { Point } from "../../../engine/grid.ts";
import { clamp } from "../../../engine/numbers.ts";

/** The bottom right cell of the field, whose top left is (1,1). */
export const lastCell: Point = { x: 40, y: 20 };

/** The potion is two cells each way, so its top left cell stops one short. */
export const lastPotionCell: Point = { x: lastCell.x - 1, y: lastCell.y - 1 };

export const sequenceModulus = 65533;
const sequenceMultiplier = 97;

export interface Layout {
  readonly player: Point;
  readonly enemy: Point;
  /** Its top left cell. */
  readonly potion: Point;
  /** Starts the sequence that says where the potion reappears. */
  readonly r: number;
}

/** Whatever is left out is as in the standard layout. */
export interface ChaseOptions extends Partial<Layout> {
  /** The moves of the shortest win. */
  readonly par?: number;
  /** Its place on the ladder, if it is one of those layouts. */
  readonly rung?: number;
}

const standardLayout: Layout = {
  player: { x: 20, y: 10 },
  enemy: { x: 1, y: 1 },
  potion: { x: 29, y: 11 },
  r: 1,
};
const standardPar = 27;

export function layoutOf({ player, enemy, potion, r }: ChaseOptions): Layout {
  return {
    player: player ?? standardLayout.player,
    enemy: enemy ?? standardLayout.enemy,
    potion: potion ?? standardLayout.potion,
    r: r ?? standardLayout.r,
  };
}

export function isStandard({ player, enemy, potion, r }: ChaseOptions): boolean {
  return (player ?? enemy ?? potion ?? r) === undefined;
}

/** Null for a caller's own layout that came without one. */
export function parOf(options: ChaseOptions): number | null {
  return isStandard(options) ? standardPar : (options.par ?? null);
}

/** Where the potion reappears, and the r that follows. */
export function nextPotion(r: number): Point & { readonly r: number } {
  const forX = (r * sequenceMultiplier) % sequenceModulus;
  const forY = (forX * sequenceMultiplier) % sequenceModulus;
  return {
    x: clamp(forX % lastCell.x, 1, lastPotionCell.x),
    y: clamp(forY % lastCell.y, 1, lastPotionCell.y),
    r: forY,
  };
}
