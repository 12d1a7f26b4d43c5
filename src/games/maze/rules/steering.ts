import { type Point, step } from "../../../engine/grid.ts";
import { itemAt } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import { type Exit, isOpen, type Layout, opposite, pointOf, wayDown } from "./map-graph.ts";
import { difficultyAt, tuningOf } from "./options.ts";
import type { Enemy, EnemyName, MazeState } from "./types.ts";

function squaredDistance(one: Point, other: Point): number {
  return (one.x - other.x) ** 2 + (one.y - other.y) ** 2;
}

function cornerOf(name: EnemyName, { width, height }: Layout): Point {
  return {
    x: name === "Hound" || name === "Crow" ? 0 : width - 1,
    y: name === "Hound" || name === "Stoat" ? 0 : height - 1,
  };
}

/** The place that a hunting enemy makes for. It may lie in a wall, or off the map. */
export function aimOf(enemy: Enemy, { layout, player, enemies, options }: MazeState): Point {
  const corner = cornerOf(enemy.name, layout);
  if (enemy.state === "scattering") return corner;
  const { ambushTiles, flankTiles, shyTiles } = tuningOf(options);
  const prey = pointOf(layout, player.tile);
  const ahead = (tiles: number) => (player.heading ? step(prey, player.heading, tiles) : prey);
  switch (enemy.name) {
    case "Hound":
      return prey;
    case "Stoat":
      return ahead(ambushTiles);
    case "Fox": {
      const hound = pointOf(layout, itemAt(enemies, 0).tile);
      const pivot = ahead(flankTiles);
      return { x: 2 * pivot.x - hound.x, y: 2 * pivot.y - hound.y };
    }
    case "Crow":
      return squaredDistance(pointOf(layout, enemy.tile), prey) > shyTiles ** 2 ? prey : corner;
  }
}

/** An enemy in the open turns back only at a dead end, so that the player can count on it. */
export function waysOnward(ways: readonly Exit[], heading: Enemy["heading"]): readonly Exit[] {
  const onward = ways.filter(({ direction }) => opposite[direction] !== heading);
  return onward.length > 0 ? onward : ways;
}

/** The step that an enemy takes next, if it has one to take. */
export function chooseExit(enemy: Enemy, state: MazeState, random: Random): Exit | undefined {
  const { layout, options, level, player } = state;
  if (enemy.state === "defeated") return wayDown(layout.toHome, layout.enemyExits, enemy.tile);
  if (!isOpen(layout, enemy.tile)) return wayDown(layout.toOpen, layout.enemyExits, enemy.tile);

  const ways = waysOnward(itemAt(layout.exits, enemy.tile), enemy.heading);
  if (ways.length < 2) return ways[0];
  // Whims make each seed another game, and free an enemy that is circling a block.
  if (random.integer(1, 100) <= difficultyAt(options, level).whim) return random.pick(ways);
  const running = enemy.state === "running";
  const mark = running ? pointOf(layout, player.tile) : aimOf(enemy, state);
  const gaps = ways.map(({ to }) => squaredDistance(pointOf(layout, to), mark));
  const best = running ? Math.max(...gaps) : Math.min(...gaps);
  return random.pick(ways.filter((_, index) => gaps[index] === best));
}
