import { type Direction, directions, offsets, type Point } from "../../engine/grid.ts";
import { itemAt } from "../../engine/lists.ts";

/** The characters of a map. */
export const marks = {
  wall: "#",
  dot: ".",
  potion: "o",
  floor: " ",
  start: "P",
  home: "E",
  door: "-",
} as const;

export const opposite: Readonly<Record<Direction, Direction>> = {
  up: "down",
  down: "up",
  left: "right",
  right: "left",
};

/** A tile's number, counted row by row. */
export type Tile = number;

export interface Exit {
  readonly direction: Direction;
  readonly to: Tile;
}

/** For each tile, the ways out of it. */
type Exits = readonly (readonly Exit[])[];

/** The steps to each tile, which are infinite where there is no way. */
export type Distances = readonly number[];

/** What never changes in a map. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly start: Tile;
  readonly homes: readonly Tile[];
  readonly exits: Exits;
  /** The same, and through doors too. */
  readonly enemyExits: Exits;
  readonly toHome: Distances;
  /** From behind a door to where the player can go. */
  readonly toOpen: Distances;
}

export function pointOf({ width }: Pick<Layout, "width">, tile: Tile): Point {
  return { x: tile % width, y: Math.floor(tile / width) };
}

export function tileAt({ width }: Pick<Layout, "width">, { x, y }: Point): Tile {
  return y * width + x;
}

/** Rows of one length: short ones are padded with floor. */
export function padded(rows: readonly string[]): string[] {
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => row.padEnd(width, marks.floor));
}

/** Where a mark stands, in rows of one length. */
export function tilesMarked(rows: readonly string[], mark: string): Tile[] {
  const text = rows.join("");
  const tiles: Tile[] = [];
  for (let tile = text.indexOf(mark); tile >= 0; tile = text.indexOf(mark, tile + 1)) {
    tiles.push(tile);
  }
  return tiles;
}

export function distancesFrom(sources: readonly Tile[], exits: Exits): Distances {
  const distances = new Array<number>(exits.length).fill(Infinity);
  const queue = [...sources];
  for (const source of sources) distances[source] = 0;
  for (const tile of queue) {
    const farther = (distances[tile] ?? 0) + 1;
    for (const { to } of exits[tile] ?? []) {
      if (distances[to] !== Infinity) continue;
      distances[to] = farther;
      queue.push(to);
    }
  }
  return distances;
}

/** The way that leads nearer to where some distances were measured from, if there is one. */
export function wayDown(distances: Distances, exits: Exits, tile: Tile): Exit | undefined {
  return itemAt(exits, tile).find(({ to }) => itemAt(distances, to) < itemAt(distances, tile));
}

function survey(mapRows: readonly string[]): Layout {
  const rows = padded(mapRows);
  const width = itemAt(rows, 0).length;
  const height = rows.length;
  const text = rows.join("");

  function exitsOf(tile: Tile): Exit[] {
    const ways: Exit[] = [];
    if (text[tile] === marks.wall) return ways;
    for (const direction of directions) {
      // Going off an edge comes back at the opposite one, which makes the tunnels.
      const x = (tile + offsets[direction].x + width) % width;
      const y = (Math.floor(tile / width) + offsets[direction].y + height) % height;
      const to = y * width + x;
      if (to !== tile && text[to] !== marks.wall) ways.push({ direction, to });
    }
    return ways;
  }

  const enemyExits = Array.from(text, (_, tile) => exitsOf(tile));
  const exits = enemyExits.map((ways) => ways.filter(({ to }) => text[to] !== marks.door));
  const start = text.indexOf(marks.start);
  const homes = tilesMarked(rows, marks.home);
  const fromStart = distancesFrom([start], exits);
  const open = [...fromStart.keys()].filter((tile) => fromStart[tile] !== Infinity);
  return {
    width,
    height,
    start,
    homes,
    exits,
    enemyExits,
    toHome: distancesFrom(homes, enemyExits),
    toOpen: distancesFrom(open, enemyExits),
  };
}

const surveyed = new WeakMap<readonly string[], Layout>();

/** Worked out once for a map, since the rules, the screen and a bot all need it. */
export function layoutOf(mapRows: readonly string[]): Layout {
  const layout = surveyed.get(mapRows) ?? survey(mapRows);
  surveyed.set(mapRows, layout);
  return layout;
}

/** Whether the player can go to a tile. */
export function isOpen(layout: Layout, tile: Tile): boolean {
  return layout.toOpen[tile] === 0;
}
