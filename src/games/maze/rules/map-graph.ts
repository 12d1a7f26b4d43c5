import { type Direction, directions, type Point, step } from "../../../engine/grid.ts";
import { itemAt } from "../../../engine/lists.ts";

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

export function pointOf({ width }: Layout, tile: Tile): Point {
  return { x: tile % width, y: Math.floor(tile / width) };
}

export function tileAt({ width }: Layout, { x, y }: Point): Tile {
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

/** What never changes in a map. Its ways are worked out on first use: a first frame needs none. */
export class Layout {
  readonly width: number;
  readonly height: number;
  readonly start: Tile;
  readonly homes: readonly Tile[];
  readonly #text: string;
  #exits: Exits | undefined;
  #enemyExits: Exits | undefined;
  #toHome: Distances | undefined;
  #toOpen: Distances | undefined;

  constructor(mapRows: readonly string[]) {
    const rows = padded(mapRows);
    this.#text = rows.join("");
    this.width = itemAt(rows, 0).length;
    this.height = rows.length;
    this.start = this.#text.indexOf(marks.start);
    this.homes = tilesMarked(rows, marks.home);
  }

  get exits(): Exits {
    this.#exits ??= this.enemyExits.map((ways) =>
      ways.filter(({ to }) => this.#text[to] !== marks.door),
    );
    return this.#exits;
  }

  /** The same, and through doors too. */
  get enemyExits(): Exits {
    this.#enemyExits ??= Array.from(this.#text, (_, tile) => this.#waysOut(tile));
    return this.#enemyExits;
  }

  get toHome(): Distances {
    this.#toHome ??= distancesFrom(this.homes, this.enemyExits);
    return this.#toHome;
  }

  /** From behind a door to where the player can go. */
  get toOpen(): Distances {
    if (!this.#toOpen) {
      const fromStart = distancesFrom([this.start], this.exits);
      const open = [...fromStart.keys()].filter((tile) => fromStart[tile] !== Infinity);
      this.#toOpen = distancesFrom(open, this.enemyExits);
    }
    return this.#toOpen;
  }

  #waysOut(tile: Tile): Exit[] {
    if (this.#text[tile] === marks.wall) return [];
    const { width, height } = this;
    const all = directions.map((direction) => {
      const { x, y } = step(pointOf(this, tile), direction);
      // Going off an edge comes back at the opposite one, which makes the tunnels.
      return { direction, to: tileAt(this, { x: (x + width) % width, y: (y + height) % height }) };
    });
    return all.filter(({ to }) => to !== tile && this.#text[to] !== marks.wall);
  }
}

const surveyed = new WeakMap<readonly string[], Layout>();

/** Worked out once for a map, since the rules, plain mode and a bot all need it. */
export function layoutOf(mapRows: readonly string[]): Layout {
  const layout = surveyed.get(mapRows) ?? new Layout(mapRows);
  surveyed.set(mapRows, layout);
  return layout;
}

/** Whether the player can go to a tile. */
export function isOpen(layout: Layout, tile: Tile): boolean {
  return layout.toOpen[tile] === 0;
}
