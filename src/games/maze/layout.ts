import { type Direction, directions, type Point, step } from "../../engine/grid.ts";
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
    for (const { to } of itemAt(exits, tile)) {
      if (distances[to] !== Infinity) continue;
      distances[to] = itemAt(distances, tile) + 1;
      queue.push(to);
    }
  }
  return distances;
}

/** The way that leads nearer to where some distances were measured from, if there is one. */
export function wayDown(distances: Distances, exits: Exits, tile: Tile): Exit | undefined {
  return itemAt(exits, tile).find(({ to }) => itemAt(distances, to) < itemAt(distances, tile));
}

export function layoutOf(mapRows: readonly string[]): Layout {
  const rows = padded(mapRows);
  const size = { width: itemAt(rows, 0).length, height: rows.length };
  const text = rows.join("");

  function exitsOf(tile: Tile): Exit[] {
    if (text[tile] === marks.wall) return [];
    const all = directions.map((direction) => {
      const { x, y } = step(pointOf(size, tile), direction);
      // Going off an edge comes back at the opposite one, which makes the tunnels.
      const wrapped = { x: (x + size.width) % size.width, y: (y + size.height) % size.height };
      return { direction, to: tileAt(size, wrapped) };
    });
    return all.filter(({ to }) => to !== tile && text[to] !== marks.wall);
  }

  const enemyExits = Array.from(text, (_, tile) => exitsOf(tile));
  const exits = enemyExits.map((ways) => ways.filter(({ to }) => text[to] !== marks.door));
  const start = text.indexOf(marks.start);
  const homes = tilesMarked(rows, marks.home);
  const fromStart = distancesFrom([start], exits);
  const open = [...fromStart.keys()].filter((tile) => fromStart[tile] !== Infinity);
  return {
    ...size,
    start,
    homes,
    exits,
    enemyExits,
    toHome: distancesFrom(homes, enemyExits),
    toOpen: distancesFrom(open, enemyExits),
  };
}
