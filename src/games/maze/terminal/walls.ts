import { itemAt } from "../../../engine/lists.ts";
import { marks } from "../rules/map-graph.ts";
import { cornerAt, type Geometry } from "./geometry.ts";

export interface WallGlyphs {
  readonly wall: string;
  readonly flatDoor: string;
  readonly uprightDoor: string;
}

/** Without colour, walls are hatched so that nothing solid can be taken for one. */
export function wallGlyphs({ ascii, coloured }: { ascii: boolean; coloured: boolean }): WallGlyphs {
  if (ascii) return { wall: "#", flatDoor: "=", uprightDoor: ":" };
  return { wall: coloured ? "█" : "▒", flatDoor: "╌", uprightDoor: "╎" };
}

/** An arrow for a gap in the outer wall, if the far side is open too. */
function tunnelArrow(tiles: readonly string[], x: number, y: number): string | undefined {
  const [lastX, lastY] = [itemAt(tiles, 0).length - 1, tiles.length - 1];
  const isWall = (column: number, row: number) => tiles[row]?.[column] === marks.wall;
  if (isWall(x, y - 1) && isWall(x, y + 1) && !isWall(lastX - x, y)) {
    if (x === 0) return "←";
    if (x === lastX) return "→";
  }
  if (isWall(x - 1, y) && isWall(x + 1, y) && !isWall(x, lastY - y)) {
    if (y === 0) return "↑";
    if (y === lastY) return "↓";
  }
  return undefined;
}

/** A map's solid walls, its doors and its tunnels, as rows of text. */
export function wallRows(
  tiles: readonly string[],
  geometry: Geometry,
  glyphs: WallGlyphs,
): string[] {
  const { columns, pitch, core, width, height } = geometry;
  const grid = Array.from({ length: height }, () => new Array<string>(width).fill(" "));
  const isWall = (x: number, y: number) => tiles[y]?.[x] === marks.wall;

  function fill(left: number, right: number, top: number, bottom: number, glyph: string): void {
    for (let row = Math.max(0, top); row < bottom; row++) grid[row]?.fill(glyph, left, right);
  }

  function drawWall(x: number, y: number): void {
    const [left, top] = [itemAt(columns, x), y * pitch];
    const [right, bottom] = [left + core.width, top + core.height];
    const joined = isWall(x + 1, y) ? itemAt(columns, x + 1) : right;
    fill(left, joined, top, bottom, glyphs.wall);
    if (!isWall(x, y + 1)) return;
    fill(left, isWall(x + 1, y + 1) ? joined : right, bottom, top + pitch, glyphs.wall);
  }

  function drawDoor(x: number, y: number): void {
    const middle = cornerAt(geometry, { x, y }, { width: 1, height: 1 });
    if (isWall(x, y - 1) && isWall(x, y + 1)) {
      const top = (y - 1) * pitch + core.height;
      fill(middle.x, middle.x + 1, top, (y + 1) * pitch, glyphs.uprightDoor);
    } else {
      const left = (columns[x - 1] ?? -core.width) + core.width;
      fill(left, columns[x + 1] ?? width, middle.y, middle.y + 1, glyphs.flatDoor);
    }
  }

  for (const [y, row] of tiles.entries()) {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === marks.wall) drawWall(x, y);
      else if (row[x] === marks.door) drawDoor(x, y);
      else {
        const arrow = tunnelArrow(tiles, x, y);
        if (arrow === undefined) continue;
        const middle = cornerAt(geometry, { x, y }, { width: 1, height: 1 });
        fill(middle.x, middle.x + 1, middle.y, middle.y + 1, arrow);
      }
    }
  }
  return grid.map((row) => row.join("").trimEnd());
}

/** A row of `wallRows`, with a thin line along its top for the wall above, which has no room. */
export function underThinWall(rows: readonly string[], y: number): string {
  const above = itemAt(rows, y - 1);
  return itemAt(rows, y).replace(/ /g, (space, x) => (/[█▒]/.test(above[x] ?? "") ? "▔" : space));
}
