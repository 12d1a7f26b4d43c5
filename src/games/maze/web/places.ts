// Where those who move are drawn between two ticks.

import { type Direction, type Point, step } from "../../../engine/grid.ts";
import { type Layout, opposite, tileAt } from "../rules/map-graph.ts";
import { waysOnward } from "../rules/steering.ts";
import type { EnemyView } from "../rules/types.ts";

/**
 * An enemy is slower than the tick, and would move by fits and starts. So it is drawn up to half a
 * tile behind its own or ahead of it, by its stride. At a junction it waits, its way being undecided.
 */
export function placeBetweenSteps(enemy: EnemyView, layout: Layout): Point {
  const { heading, stride, state } = enemy;
  if (!heading || state === "defeated") return enemy;
  const exits = layout.enemyExits[tileAt(layout, enemy)] ?? [];
  const ahead = stride / 100 - 0.5;
  if (ahead < 0) {
    const cameThatWay = exits.some(({ direction }) => direction === opposite[heading]);
    return cameThatWay ? step(enemy, heading, ahead) : enemy;
  }
  const [way, another] = waysOnward(exits, heading);
  return way && !another ? step(enemy, way.direction, ahead) : enemy;
}

/** For a move of one tick that went through a tunnel: the place beyond the edge that it came from. */
export function tunnelMouth(before: Point, now: Point): Point | undefined {
  const [across, down] = [now.x - before.x, now.y - before.y];
  if (Math.max(Math.abs(across), Math.abs(down)) < 2) return undefined;
  const sideways: Direction = across > 0 ? "right" : "left";
  const upright: Direction = down > 0 ? "down" : "up";
  return step(now, Math.abs(across) > Math.abs(down) ? sideways : upright);
}

const signHeights = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.88, 0.12];
/** Half a sign and half a character, as a share of the smallest maze's height. */
const clearance = 0.17;

/** The height nearest the middle, from 0 to 1, at which a sign hides nobody, or else the clearest. */
export function heightOfSign(heights: readonly number[]): number {
  const room = (sign: number) => Math.min(clearance, ...heights.map((at) => Math.abs(at - sign)));
  return signHeights.reduce((best, sign) => (room(sign) > room(best) ? sign : best));
}
