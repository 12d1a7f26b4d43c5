import type { Lines, Position } from "../../contract/lines.ts";
import { itemAt } from "../../engine/lists.ts";
import { count, grouped, listed } from "../../text/phrases.ts";
import { lines, sentence } from "./lines.ts";
import {
  distancesFrom,
  type Layout,
  layoutOf,
  marks,
  type Tile,
  tileAt,
  tilesMarked,
  wayDown,
} from "./rules/map-graph.ts";
import { mapAt } from "./rules/options.ts";
import { isInterval } from "./rules/tick.ts";
import type { Maze, MazeEvent, MazeView } from "./rules/types.ts";

/** Enemies and potions that are more steps away than this go unmentioned. */
const earshot = 10;
const mostEnemies = 2;

interface Route {
  readonly name: string;
  readonly steps: number;
  readonly direction: string | undefined;
}

/** The way along the corridors to the nearest of some tiles. */
function routeTo(name: string, tiles: readonly Tile[], here: Tile, { exits }: Layout): Route {
  const distances = distancesFrom(tiles, exits);
  return {
    name,
    steps: itemAt(distances, here),
    direction: wayDown(distances, exits, here)?.direction,
  };
}

function told({ name, steps, direction }: Route): string {
  return direction ? `${name}: ${count(steps, "step")}, going ${direction}.` : `${name}: here.`;
}

/** Dangers first, then the ways out, then what there is to eat. */
export function surroundings({ options, view }: Position<Maze>): string[] {
  if (isInterval(view.phase)) return [standing(view)];
  const { player, enemies, coin, tiles, potion } = view;
  const layout = layoutOf(mapAt(options, view.level).rows);
  const here = tileAt(layout, player);
  const to = (name: string, places: readonly Tile[]) => routeTo(name, places, here, layout);
  const isNear = ({ steps }: Route) => steps <= earshot;
  const nearest = (running: boolean, label: string) =>
    enemies
      .filter(({ state }) => state !== "defeated" && (state === "running") === running)
      .map((enemy) => to(`${label} ${enemy.name}`, [tileAt(layout, enemy)]))
      .filter(isNear)
      .sort((one, other) => one.steps - other.steps)
      .slice(0, mostEnemies);

  const ways = itemAt(layout.exits, here).map(({ direction }) => direction);
  const food = [
    ...nearest(true, "Fleeing"),
    to("Nearest dot", tilesMarked(tiles, marks.dot)),
    ...[to("Potion", tilesMarked(tiles, marks.potion))].filter(isNear),
    ...(coin ? [to("Coin", [tileAt(layout, coin)])] : []),
  ];
  const sentences = [
    ...nearest(false, "Danger,").map(told),
    `You can go ${listed(ways, "or")}.`,
    ...food.map(told),
    ...(potion.state === "using" ? [`${count(potion.ticksLeft, "move")} of potion left.`] : []),
  ];
  return [sentences.join(" ")];
}

function standing({ level, score, lives, dotsLeft }: MazeView): string {
  const left = `${count(lives, "life", "lives")} and ${count(dotsLeft, "dot")} left`;
  return `Level ${level}. Score ${grouped(score)}, with ${left}.`;
}

/** Dots are too many to announce, but every twenty-fifth is a landmark. */
function progress({ dotsLeft }: MazeView, events: readonly MazeEvent[]): string[] {
  const isLandmark = dotsLeft > 0 && (dotsLeft % 25 === 0 || dotsLeft <= 5);
  const ate = events.some(({ type }) => type === "dot");
  return ate && isLandmark ? [`${count(dotsLeft, "dot")} left.`] : [];
}

export const spoken: Lines<Maze> = {
  ...lines,
  opening: (position) =>
    position.options.demo
      ? ["The computer plays."]
      : [
          "Eat every dot, and keep away from the four hunters. Nothing moves until you do.",
          "Say up, down, left or right. An empty line carries on the same way.",
          ...(isInterval(position.view.phase) ? [] : [standing(position.view)]),
          ...surroundings(position),
        ],
  after(position, events) {
    const { options, view } = position;
    const news = view.phase === "ready" ? [standing(view)] : events.flatMap(sentence);
    return options.demo ? news : [...news, ...progress(view, events), ...surroundings(position)];
  },
};
