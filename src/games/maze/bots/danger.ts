import { itemAt } from "../../../engine/lists.ts";
import { type Exit, isOpen, type Layout, type Tile, tileAt } from "../rules/map-graph.ts";
import { waysOnward } from "../rules/steering.ts";
import type { EnemyView, MazeView } from "../rules/types.ts";

/** Calls `reach` with the fewest steps that an enemy needs to each tile, not turning back at once. */
function flood(enemy: EnemyView, layout: Layout, reach: (tile: Tile, steps: number) => void): void {
  const here = tileAt(layout, enemy);
  const hunting = enemy.state !== "defeated" && isOpen(layout, here);
  const exits = hunting ? layout.exits : layout.enemyExits;
  const onward = waysOnward(itemAt(exits, here), enemy.heading);
  const waysFrom = (tile: Tile): readonly Exit[] =>
    hunting && tile === here ? onward : (exits[tile] ?? []);

  const seen = new Uint8Array(exits.length);
  let ring = enemy.state === "defeated" ? layout.homes : [here];
  for (const tile of ring) seen[tile] = 1;
  for (let steps = 0; ring.length > 0; steps++) {
    const next: Tile[] = [];
    for (const tile of ring) {
      reach(tile, steps);
      for (const { to } of waysFrom(tile)) {
        if (seen[to] === 0) next.push(to);
        seen[to] = 1;
      }
    }
    ring = next;
  }
}

/** For each tile, the first tick from now at which an enemy could catch the player there. */
export function dangerTimes(view: MazeView, layout: Layout, speed: number): Float64Array {
  const times = new Float64Array(layout.exits.length).fill(Infinity);
  const truce = view.potion.ticksLeft;
  for (const enemy of view.enemies) {
    const delay = enemy.waits + (enemy.state === "defeated" ? truce : 0);
    flood(enemy, layout, (tile, steps) => {
      const travel = Math.max(0, Math.ceil((100 * steps - enemy.stride) / speed));
      times[tile] = Math.min(times[tile] ?? Infinity, Math.max(truce, delay + travel));
    });
  }
  return times;
}
