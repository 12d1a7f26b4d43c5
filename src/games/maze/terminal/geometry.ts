import type { Point } from "../../../engine/grid.ts";
import { itemAt } from "../../../engine/lists.ts";
import type { Size } from "../../../ui/terminal/frame.ts";
import { marks } from "../rules/map-graph.ts";

/**
 * Where a map's tiles fall on the screen. Each has a core, and a wall fills its core and the space
 * to any wall next to it. All the other space is corridor, which is so wider than the walls.
 */
export interface Geometry extends Size {
  /** The first column of the cores, for each column of tiles. */
  readonly columns: readonly number[];
  /** The rows from one core to the next. */
  readonly pitch: number;
  readonly core: Size;
  /** Whether corridors are only two columns wide. */
  readonly narrow: boolean;
}

function geometryOf(columns: number[], rows: number, pitch: number, narrow: boolean): Geometry {
  const core = { width: Math.max(1, 2 * (pitch - 1)), height: Math.max(1, pitch - 1) };
  const width = itemAt(columns, columns.length - 1) + core.width;
  return { columns, pitch, core, narrow, width, height: pitch * (rows - 1) + core.height };
}

function square(tiles: readonly string[], pitch: number): Geometry {
  const columns = Array.from(itemAt(tiles, 0), (_, x) => 2 * pitch * x);
  return geometryOf(columns, tiles.length, pitch, false);
}

/** For a phone: a tile gets a second column only where a corridor runs up and down. */
export function narrowest(tiles: readonly string[]): Geometry {
  const isOpen = (x: number, y: number) => (tiles[y]?.[x] ?? marks.wall) !== marks.wall;
  const isUpright = (x: number, y: number) =>
    isOpen(x, y) && !isOpen(x - 1, y) && !isOpen(x + 1, y);
  const columns = [0];
  for (let x = 0; x < itemAt(tiles, 0).length - 1; x++) {
    columns.push(itemAt(columns, x) + (tiles.some((_, y) => isUpright(x, y)) ? 2 : 1));
  }
  return geometryOf(columns, tiles.length, 1, true);
}

/** A map with fewer rows than this is drawn no larger, or it would be all corridor. */
const fewestRows = 11;

/** The largest that fits. A large one leaves a margin for sprites, and room for the banner. */
export function geometryFor(tiles: readonly string[], room: Size): Geometry {
  const across = Math.floor(room.width / (2 * itemAt(tiles, 0).length + 1));
  const pitch = Math.min(
    across,
    Math.floor((room.height - 1) / Math.max(fewestRows, tiles.length)),
  );
  const geometry = square(tiles, Math.max(1, pitch));
  return geometry.width <= room.width ? geometry : narrowest(tiles);
}

/** The top left of something that stands on a tile, or between two that are side by side. */
export function cornerAt({ columns, pitch, core }: Geometry, { x, y }: Point, size: Size): Point {
  const column = (itemAt(columns, Math.floor(x)) + itemAt(columns, Math.ceil(x))) / 2;
  return {
    x: Math.ceil(column + (core.width - size.width) / 2),
    y: Math.ceil(y * pitch + (core.height - size.height) / 2),
  };
}
