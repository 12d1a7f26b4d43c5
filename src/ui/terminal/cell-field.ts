import type { Point } from "../../engine/grid.ts";
import { clamp } from "../../engine/numbers.ts";
import type { Area, Frame, Size } from "./frame.ts";
import { type Line, partsOf, type Span } from "./line.ts";
import { drawSprite, type Sprite, type SpriteLook, spriteSize } from "./sprite.ts";
import type { Style } from "./style.ts";
import { drawBox } from "./widgets.ts";

/** The largest cells that fit: square if possible, and one character each at the least. */
function cellSizeFor(room: Size, cells: Size): Size {
  const widest = Math.floor(room.width / cells.width);
  const tallest = Math.min(Math.floor(room.height / cells.height), Math.floor(widest / 1.5));
  const height = Math.max(1, tallest);
  return { width: clamp(widest, 1, 2 * height), height };
}

/** An open field of cells, counted from (1,1), that is drawn as large as its room allows. */
export class CellField {
  readonly cell: Size;
  /** The field, with as much of its border as there is room for. */
  readonly frame: Frame;
  /** The room to the right of the field, if `sideWidth` columns were to spare. */
  readonly side: Frame | undefined;
  readonly #inside: Area;

  constructor(body: Frame, cells: Size, sideWidth = 0) {
    this.cell = cellSizeFor(body, cells);
    const width = cells.width * this.cell.width;
    const height = cells.height * this.cell.height;
    const x = body.width >= width + 2 ? 1 : 0;
    const y = body.height >= height + 2 ? 1 : 0;
    this.#inside = { x, y, width, height };

    const outer = { width: width + 2 * x, height: Math.min(body.height, height + 2) };
    const beside = sideWidth > 0 && body.width >= outer.width + sideWidth;
    const whole = body.centred({ ...outer, width: outer.width + (beside ? sideWidth : 0) });
    this.frame = whole.region({ x: 0, y: 0, ...outer });
    this.side = beside
      ? whole.region({ ...outer, x: outer.width, y: 0, width: sideWidth })
      : undefined;
  }

  /** Whether the cells are large enough for pictures in place of letters. */
  get isLarge(): boolean {
    return this.cell.height > 1 && !this.frame.ascii;
  }

  /** Whether the last row of `frame` is border, which can hold a caption without hiding a cell. */
  get hasBottomBorder(): boolean {
    return this.frame.height > this.#inside.y + this.#inside.height;
  }

  drawBorder(style: Style): void {
    const { frame } = this;
    const { x, y, width, height } = this.#inside;
    if (x > 0 && y > 0) {
      drawBox(frame, style);
      return;
    }
    const rule = "─".repeat(width);
    frame.write(x, y - 1, rule, style);
    frame.write(x - 1, y + height, `╰${rule}╯`, style);
    for (const column of [x - 1, x + width]) {
      frame.writeLines(column, y, new Array<string>(height).fill("│"), style);
    }
  }

  /** Where a cell is in `frame`. */
  areaOf({ x, y }: Point): Area {
    const { width, height } = this.cell;
    return {
      x: this.#inside.x + (x - 1) * width,
      y: this.#inside.y + (y - 1) * height,
      width,
      height,
    };
  }

  fill(place: Point, glyph: string, style: Style): void {
    const { x, y, width, height } = this.areaOf(place);
    for (let row = y; row < y + height; row++) this.frame.write(x, row, glyph.repeat(width), style);
  }

  /** Writes over the middle of a cell. */
  put(place: Point, { text, style }: Span): void {
    const { x, y } = this.#cornerFor(place, { width: text.length, height: 1 });
    this.frame.write(x, y, text, style);
  }

  /** Draws a sprite over the middle of a cell, or of several if the place is between them. */
  putSprite(place: Point, sprite: Sprite, look: SpriteLook = {}): void {
    const sized = { scale: Math.max(1, this.cell.height >> 1), ...look };
    const { x, y } = this.#cornerFor(place, spriteSize(sprite, sized.scale));
    drawSprite(this.frame, x, y, sprite, sized);
  }

  /** Writes in the bottom border. Without one, it takes the edge row that is far from `avoided`. */
  caption(line: Line, avoided: Point): void {
    const { frame } = this;
    const isLow = this.areaOf(avoided).y > frame.height / 2;
    const y = isLow && !this.hasBottomBorder ? 0 : frame.height - 1;
    frame.writeCentred(y, [" ", ...partsOf(line), " "]);
  }

  #cornerFor(place: Point, size: Size): Point {
    const { x, y, width, height } = this.areaOf(place);
    return {
      x: clamp(Math.floor(x + (width - size.width) / 2), 0, this.frame.width - size.width),
      y: clamp(Math.floor(y + (height - size.height) / 2), 0, this.frame.height - size.height),
    };
  }
}
