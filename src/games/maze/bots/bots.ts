import type { Bot, Bots } from "../../../engine/bot.ts";
import { itemAt } from "../../../engine/lists.ts";
import {
  type Distances,
  distancesFrom,
  type Layout,
  layoutOf,
  marks,
  type Tile,
  tileAt,
  tilesMarked,
} from "../rules/map-graph.ts";
import { difficultyAt, type MazeOptions, mapAt } from "../rules/options.ts";
import { isInterval } from "../rules/tick.ts";
import type { Maze, MazeView, Move } from "../rules/types.ts";
import { dangerTimes } from "./danger.ts";

/** A way out that stays ahead of every enemy for this many ticks counts as safe. */
const horizon = 14;
/** How many steps farther than the nearest dot the bot will go for a coin or a running enemy. */
const detour = 12;
/** The ticks that it takes to gain a step on a running enemy, and a little over. */
const ticksToGainStep = 1.8;

/** The steps that the bot is willing to take for each thing that it wants, beyond those for a dot. */
function lures(view: MazeView, layout: Layout): Map<Tile, number> {
  const wanted = new Map<Tile, number>();
  for (const tile of tilesMarked(view.tiles, marks.dot)) wanted.set(tile, 0);
  if (!view.coin && view.potion.state !== "using") return wanted;
  const fromPlayer = distancesFrom([tileAt(layout, view.player)], layout.exits);
  const stepsTo = (tile: Tile) => itemAt(fromPlayer, tile);
  if (view.coin && stepsTo(tileAt(layout, view.coin)) < view.coin.ticksLeft) {
    wanted.set(tileAt(layout, view.coin), detour);
  }
  for (const enemy of view.enemies) {
    const tile = tileAt(layout, enemy);
    if (enemy.state === "running" && stepsTo(tile) * ticksToGainStep < view.potion.ticksLeft) {
      wanted.set(tile, detour);
    }
  }
  return wanted;
}

interface Prospect {
  /** The ticks for which the player can surely keep ahead, up to the horizon. */
  readonly safety: number;
  /** The steps to the best lure that can be reached in safety. */
  readonly cost: number;
}

interface Survey {
  readonly layout: Layout;
  readonly danger: ArrayLike<number>;
  readonly wanted: ReadonlyMap<Tile, number>;
  readonly toLure: Distances;
  readonly potions: readonly Tile[];
}

/** Floods the tiles that the player, after stepping to `first`, reaches before any enemy can. */
function prospectOf(first: Tile, { layout, danger, wanted, toLure, potions }: Survey): Prospect {
  // With no lure in safe reach, any that is nearer as the corridors run will do.
  let cost = layout.exits.length + itemAt(toLure, first);
  let safety = 0;
  const arrivals = new Map([[first, 1]]);
  for (const [tile, time] of arrivals) {
    const threat = itemAt(danger, tile);
    // A potion is drunk before the enemies move, so it may be reached in the same tick.
    const refuge = potions.includes(tile) && time <= threat;
    if (time >= threat && !refuge) continue;
    safety = Math.max(safety, refuge ? horizon : Math.min(threat - 1, horizon));
    cost = Math.min(cost, time - (wanted.get(tile) ?? -Infinity));
    if (safety === horizon && time - detour > cost) break;
    for (const { to } of itemAt(layout.exits, tile)) {
      if (!arrivals.has(to)) arrivals.set(to, time + 1);
    }
  }
  return { safety, cost };
}

/** Of the steps that leave the surest escape, the one that leads soonest to something to eat. */
function bestMove(view: MazeView, layout: Layout, speed: number): Move {
  const wanted = lures(view, layout);
  const survey = {
    layout,
    wanted,
    danger: dangerTimes(view, layout, speed),
    toLure: distancesFrom([...wanted.keys()], layout.exits),
    potions: tilesMarked(view.tiles, marks.potion),
  };
  const choices = itemAt(layout.exits, tileAt(layout, view.player)).map(({ direction, to }) => ({
    direction,
    turning: direction === view.player.heading ? 0 : 1,
    ...prospectOf(to, survey),
  }));
  choices.sort(
    (one, other) =>
      other.safety - one.safety || one.cost - other.cost || one.turning - other.turning,
  );
  return choices[0]?.direction ?? "wait";
}

function createBest(options: MazeOptions): Bot<Maze> {
  return {
    *choose(view) {
      const { level, phase } = view;
      if (isInterval(phase)) return { move: "ready" };
      const layout = layoutOf(mapAt(options, level).rows);
      yield;
      return { move: bestMove(view, layout, difficultyAt(options, level).speed) };
    },
  };
}

/** Nothing in the options is secret: the enemies' whims come from the seed. */
export const bots: Bots<Maze, MazeOptions> = {
  names: ["best"],
  known: (options) => options,
  create: (_name, options) => createBest(options),
  seated: ({ demo }) => [demo ? "best" : undefined],
};
