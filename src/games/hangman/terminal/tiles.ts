// A letter on a tile, for the word and for the keys.
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import { largeText } from "../../../ui/terminal/large-text.ts";
import { drawSprite, fillPixels, spriteSize } from "../../../ui/terminal/sprite.ts";
import { on, Style } from "../../../ui/terminal/style.ts";

export interface Tile {
  readonly text: string;
  readonly ink: Style;
  /** Without one, only the text is drawn. */
  readonly paper?: Style;
}

/** Tiles with ordinary characters on them have a scale of 0. */
export function tilePitch(scale: number): Size {
  return scale === 0 ? { width: 4, height: 3 } : { width: 8 * scale, height: 5 * scale };
}

function writeInMiddle(frame: Frame, { text, ink, paper }: Tile): void {
  const style = ink | on(paper ?? Style.plain) | Style.bold | Style.verbatim;
  frame.writeCentred(Math.floor((frame.height - 1) / 2), text, style);
}

/** Fills a frame three rows high. Without colour, lines stand in for the paper. */
export function drawSmallTile(frame: Frame, tile: Tile): void {
  const { width } = frame;
  if (tile.paper !== undefined && frame.coloured && !frame.ascii) {
    fillPixels(frame, { x: 0, y: 1, width, height: 4 }, tile.paper);
    writeInMiddle(frame, tile);
    return;
  }
  const rule = "─".repeat(width - 2);
  const box = [`╭${rule}╮`, `│${" ".repeat(width - 2)}│`, `╰${rule}╯`];
  if (tile.paper !== undefined) frame.writeLines(0, 0, box, Style.muted);
  writeInMiddle(frame, { text: tile.text, ink: tile.paper === undefined ? tile.ink : Style.plain });
}

/** Draws a tile 7 by 9 pixels at a scale, from a frame's top left. */
export function drawLargeTile(frame: Frame, tile: Tile, scale: number): void {
  const { text, ink, paper } = tile;
  const width = 7 * scale;
  if (paper !== undefined && frame.coloured) {
    fillPixels(frame, { x: 0, y: 0, width, height: 9 * scale }, paper);
  }
  // A capital ß would be two letters.
  const shape = text.toUpperCase().length > 1 ? undefined : largeText(text, { tall: true });
  if (!shape) {
    writeInMiddle(frame.region({ x: 0, y: 0, width, height: frame.height }), tile);
    return;
  }
  const x = Math.ceil((width - spriteSize(shape, scale).width) / 2);
  // An accent on the edge of its tile would look like a notch.
  const y = shape.rows[0]?.includes("#") ? scale / 2 : 0;
  drawSprite(frame, x, y, shape, { scale, tint: ink });
}
