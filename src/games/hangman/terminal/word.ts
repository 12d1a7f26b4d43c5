// The secret: on tiles where they fit, and otherwise as rows of text.
import { textWidth } from "../../../text/graphemes.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { WordTile } from "../board.ts";
import { drawLargeTile, drawSmallTile, type Tile, tilePitch } from "./tiles.ts";

const mostTileRows = 3;

const looks: Record<WordTile["kind"], Omit<Tile, "text">> = {
  hidden: { ink: Style.sky, paper: Style.navy },
  sign: { ink: Style.plain },
  found: { ink: Style.black, paper: Style.white },
  fresh: { ink: Style.black, paper: Style.gold },
  won: { ink: Style.black, paper: Style.lime },
  missed: { ink: Style.white, paper: Style.bad },
};

export function wordTiles(tiles: readonly WordTile[]): Tile[] {
  return tiles.map(({ text, kind }) => ({ text, ...looks[kind] }));
}

/** The tiles in rows that break only at spaces, or undefined if they do not fit a width. */
export function tileRows(
  tiles: readonly Tile[],
  scale: number,
  width: number,
): Tile[][] | undefined {
  // Neither a wide character nor the secret's own underscore would read well on a tile.
  if (tiles.some(({ text, paper }) => textWidth(text) > 1 || (text === "_" && !paper)))
    return undefined;
  const inRow = Math.floor((width + 1) / tilePitch(scale).width);
  const rows: Tile[][] = [];
  let rest = [...tiles];
  while (rest.length > inRow) {
    const space = rest.slice(0, inRow + 1).findLastIndex(({ text }) => text === " ");
    if (space < 1 || rows.length === mostTileRows - 1) return undefined;
    rows.push(rest.slice(0, space));
    rest = rest.slice(space + 1);
  }
  return [...rows, rest];
}

export function drawTileRows(frame: Frame, rows: readonly Tile[][], scale: number): void {
  const { width, height } = tilePitch(scale);
  const gap = Math.max(1, scale);
  for (const [row, tiles] of rows.entries()) {
    const left = Math.floor((frame.width - tiles.length * width + gap) / 2);
    for (const [column, tile] of tiles.entries()) {
      const area = { x: left + column * width, y: row * height, width: width - gap, height };
      if (scale === 0) drawSmallTile(frame.region(area), tile);
      else drawLargeTile(frame.region(area), tile, scale);
    }
  }
}
