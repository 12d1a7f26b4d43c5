import type { Lines, Position } from "../../contract/lines.ts";
import { bearing, type Point } from "../../engine/grid.ts";
import { itemAt } from "../../engine/lists.ts";
import { count, grouped } from "../../text/phrases.ts";
import {
  distancesFrom,
  isOpen,
  layoutOf,
  marks,
  tileAt,
  tilesMarked,
  wayDown,
} from "./rules/map-graph.ts";
import { mapAt } from "./rules/options.ts";
import { isInterval } from "./rules/tick.ts";
import type { Maze, MazeEvent, MazeView } from "./rules/types.ts";

const legend =
  "@ is you, . a dot, o a potion, $ a coin and # a wall. H, S, F and C are enemies: small while they run, x when defeated.";

function picture({ tiles, player, enemies, coin }: MazeView): string[] {
  const grid = tiles.map((row) => [...row.replaceAll(marks.home, marks.floor)]);
  const put = ({ x, y }: Point, mark: string) => {
    itemAt(grid, y)[x] = mark;
  };
  if (coin) put(coin, "$");
  for (const enemy of enemies) {
    const initial = enemy.name.charAt(0);
    if (enemy.state === "defeated") put(enemy, "x");
    else put(enemy, enemy.state === "running" ? initial.toLowerCase() : initial);
  }
  put(player, "@");
  return grid.map((row) => row.join(" ").trimEnd());
}

function scoreLine({ score, lives, level, dotsLeft, potion }: MazeView): string {
  const figures = `Score ${grouped(score)}, lives ${lives}, level ${level}, ${count(dotsLeft, "dot")} left.`;
  const using = potion.state === "using";
  return using ? `${figures} Potion: ${count(potion.ticksLeft, "tick")}.` : figures;
}

/** Enough to play by ear. Unless `withMap`, the map is added only where there is a choice of ways. */
function report({ options, view }: Position<Maze>, withMap: boolean): string[] {
  const { player, enemies, coin, tiles, level, phase } = view;
  if (isInterval(phase)) return [scoreLine(view)];
  const layout = layoutOf(mapAt(options, level).rows);
  const here = tileAt(layout, player);
  const ways = itemAt(layout.exits, here).map(({ direction }) => direction);
  const toDot = distancesFrom(tilesMarked(tiles, marks.dot), layout.exits);
  const nearest = `${count(itemAt(toDot, here), "step")}, going ${wayDown(toDot, layout.exits, here)?.direction}`;
  const sightings = enemies
    .filter((enemy) => enemy.state !== "defeated" && isOpen(layout, tileAt(layout, enemy)))
    .map((enemy) => `${enemy.name} ${bearing(player, enemy)}, ${enemy.state}.`);
  if (coin) sightings.push(`Coin ${bearing(player, coin)}.`);
  return [
    ...(withMap || ways.length > 2 ? picture(view) : []),
    scoreLine(view),
    [
      `At (${player.x},${player.y}). Open: ${ways.join(", ")}. Nearest dot: ${nearest}.`,
      ...sightings,
    ].join(" "),
  ];
}

export function sentence(event: MazeEvent): string[] {
  switch (event.type) {
    case "potion":
      return ["A potion! The enemies run."];
    case "potion-fading":
      return ["The potion is fading."];
    case "potion-expired":
      return ["The potion has worn off."];
    case "defeated":
      return [`${event.enemy} is defeated: ${count(event.points, "point")}.`];
    case "coin-appeared":
      return ["A coin has appeared."];
    case "coin":
      return [`The coin: ${count(event.points, "point")}.`];
    case "caught":
      return [`Caught by ${event.enemy}!`];
    case "cleared":
      return [`Level ${event.level} cleared!`];
    case "bonus":
      return [`Bonus: ${count(event.points, "point")}.`];
    case "extra-life":
      return ["An extra life!"];
    default:
      return [];
  }
}

export const lines: Lines<Maze> = {
  opening: (position) => [
    position.options.demo
      ? "The computer plays."
      : "Eat every dot. A line is one tick: up, down, left or right (or ijkl, or wasd) to turn, and wait or an empty line to carry on.",
    legend,
    ...report(position, true),
  ],
  prompt: ({ view }) => (isInterval(view.phase) ? "Press Enter to go on: " : "Move: "),
  after(position, events) {
    const news = events.flatMap(sentence);
    if (position.view.phase === "ready") return report(position, true);
    // Nobody steers a demo, so only its highlights are told.
    return position.options.demo ? news : [...news, ...report(position, false)];
  },
  ending: (_position, { outcome, score, level }) => [
    `${outcome === "won" ? "Won!" : "Game over."} Score ${grouped(score)}, level ${level}.`,
  ],
  moveText: (line) => (line.trim() === "" ? "wait" : line),
};
