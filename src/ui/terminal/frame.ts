import type { Point } from "../../engine/grid.ts";
import { graphemes, graphemeWidth, isSimple } from "../../text/graphemes.ts";
import { printable } from "../../text/printable.ts";
import { asciiGlyph } from "./ascii.ts";
import { type Line, lineWidth } from "./line.ts";
import { Style } from "./style.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Area extends Point, Size {}

/** What a click does: it presses the key of this name, or calls this. */
export type ClickAction = string | (() => void);

/** A window's cells, row by row. The second cell of a wide character holds "". */
export class Cells implements Size {
  readonly width: number;
  readonly height: number;
  readonly glyphs: string[];
  readonly styles: Uint16Array;
  /** Where the terminal's own cursor shows, if it does. */
  cursor: Point | undefined;
  /** The places that take clicks, in the order they were drawn. */
  readonly targets: { readonly area: Area; readonly action: ClickAction }[] = [];

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.glyphs = new Array<string>(width * height).fill(" ");
    this.styles = new Uint16Array(width * height);
  }

  erase(): void {
    this.glyphs.fill(" ");
    this.styles.fill(Style.plain);
    this.cursor = undefined;
    this.targets.length = 0;
  }

  /** Makes all that is drawn recede, for something to be drawn over it. */
  fade(): void {
    this.styles.fill(Style.muted);
    // A picture in one colour would be a solid blot.
    for (const [index, glyph] of this.glyphs.entries()) {
      if (glyph === "█" || glyph === "▀" || glyph === "▄") this.glyphs[index] = "░";
    }
    this.cursor = undefined;
    this.targets.length = 0;
  }

  /** What a click does at a place in the window, if anything. */
  actionAt({ x, y }: Point): ClickAction | undefined {
    return this.targets.findLast(
      ({ area }) =>
        x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height,
    )?.action;
  }

  /** The rows as plain text, without trailing spaces. */
  rows(): string[] {
    return Array.from({ length: this.height }, (_, y) =>
      this.glyphs
        .slice(y * this.width, (y + 1) * this.width)
        .join("")
        .trimEnd(),
    );
  }
}

/**
 * A rectangle to draw in, counted from its own top left. What falls outside is clipped, and
 * control characters are dropped, so nothing that is drawn can harm the terminal.
 */
export class Frame implements Size {
  readonly width: number;
  readonly height: number;
  readonly cells: Cells;
  /** Our art is redrawn in ASCII as it is written; a screen may also choose other art. */
  readonly ascii: boolean;
  /** Whether hues and backgrounds show. Without them, shapes must tell things apart. */
  readonly coloured: boolean;
  /** This frame's top left in the window. */
  readonly origin: Point;

  static blank(size: Size, ascii = false, coloured = true): Frame {
    return new Frame(
      new Cells(size),
      { x: 0, y: 0, width: size.width, height: size.height },
      ascii,
      coloured,
    );
  }

  private constructor(cells: Cells, area: Area, ascii: boolean, coloured: boolean) {
    this.cells = cells;
    this.origin = area;
    this.width = area.width;
    this.height = area.height;
    this.ascii = ascii;
    this.coloured = coloured;
  }

  /** A part of this frame, cut down to what lies inside. */
  region(area: Area): Frame {
    return new Frame(this.cells, this.#inWindow(area), this.ascii, this.coloured);
  }

  #inWindow(area: Area): Area {
    const x = Math.max(0, area.x);
    const y = Math.max(0, area.y);
    const width = Math.max(0, Math.min(area.width, this.width - x));
    const height = Math.max(0, Math.min(area.height, this.height - y));
    return { x: this.origin.x + x, y: this.origin.y + y, width, height };
  }

  /** A part of this frame in its middle. */
  centred({ width, height }: Size): Frame {
    const x = Math.floor((this.width - width) / 2);
    const y = Math.floor((this.height - height) / 2);
    return this.region({ x, y, width, height });
  }

  /** Writes a line and returns the x after it. `style` is for the parts that have none. */
  write(x: number, y: number, line: Line, style: Style = Style.plain): number {
    if (typeof line === "string") return this.#writeText(x, y, line, style);
    if ("text" in line) return this.#writeText(x, y, line.text, line.style);
    let end = x;
    for (const part of line) {
      end =
        typeof part === "string"
          ? this.#writeText(end, y, part, style)
          : this.#writeText(end, y, part.text, part.style);
    }
    return end;
  }

  /** Writes one narrow character of our own art. A picture has too many for `write` to check each. */
  writeArt(x: number, y: number, glyph: string, style: Style): void {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return;
    const index = (this.origin.y + y) * this.cells.width + this.origin.x + x;
    this.#put(index, this.ascii ? asciiGlyph(glyph) : glyph, 1, style);
  }

  writeCentred(y: number, line: Line, style?: Style): void {
    this.write(Math.max(0, Math.floor((this.width - lineWidth(line)) / 2)), y, line, style);
  }

  writeRight(y: number, line: Line, style?: Style): void {
    this.write(this.width - lineWidth(line), y, line, style);
  }

  /** Writes lines one beneath another. */
  writeLines(x: number, y: number, lines: readonly Line[], style?: Style): void {
    for (const [row, line] of lines.entries()) this.write(x, y + row, line, style);
  }

  /** Blanks the frame. Give `on(tone)` to fill it with a colour. */
  clear(style: Style = Style.plain): void {
    const blanks = " ".repeat(this.width);
    for (let y = 0; y < this.height; y++) this.write(0, y, blanks, style);
  }

  /** What has been drawn in a cell. Outside the frame, that is a blank. */
  cellAt(x: number, y: number): { glyph: string; style: Style } {
    const inside = x >= 0 && x < this.width && y >= 0 && y < this.height;
    const index = inside ? (this.origin.y + y) * this.cells.width + this.origin.x + x : -1;
    return {
      glyph: this.cells.glyphs[index] ?? " ",
      style: this.cells.styles[index] ?? Style.plain,
    };
  }

  /** Makes an area take clicks until the next frame is drawn. The last one drawn is on top. */
  onClick(area: Area, action: ClickAction): void {
    this.cells.targets.push({ area: this.#inWindow(area), action });
  }

  /** Writes a line that takes clicks, and returns the x after it. */
  writeButton(x: number, y: number, line: Line, action: ClickAction, style?: Style): number {
    const end = this.write(x, y, line, style);
    this.onClick({ x, y, width: end - x, height: 1 }, action);
    return end;
  }

  /** Shows the terminal's own cursor, where an input method draws. */
  placeCursor(x: number, y: number): void {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return;
    this.cells.cursor = { x: this.origin.x + x, y: this.origin.y + y };
  }

  #writeText(x: number, y: number, text: string, style: Style): number {
    const simple = isSimple(text);
    if (simple && !this.ascii) return this.#writeSimple(x, y, text, style);
    const characters = simple ? text : graphemes(printable(text));
    const redraw = this.ascii && (style & Style.verbatim) === 0;
    const visible = y >= 0 && y < this.height;
    const rowStart = (this.origin.y + y) * this.cells.width + this.origin.x;
    let column = x;
    for (let index = 0; index < characters.length; index++) {
      const glyph = characters[index] ?? "";
      const width = simple ? 1 : graphemeWidth(glyph);
      if (visible && width > 0 && column >= 0 && column + width <= this.width) {
        // An ellipsis in a user's text is where we cut it short.
        const asArt = redraw || (this.ascii && glyph === "…");
        this.#put(rowStart + column, asArt ? asciiGlyph(glyph) : glyph, width, style);
      }
      column += width;
    }
    return column;
  }

  /** The same for a text that has one cell for each unit and is drawn as it stands, as most is. */
  #writeSimple(x: number, y: number, text: string, style: Style): number {
    const end = x + text.length;
    const start = (this.origin.y + y) * this.cells.width + this.origin.x + x;
    const from = x < 0 ? start - x : start;
    const to = start + Math.min(end, this.width) - x;
    if (y < 0 || y >= this.height || from >= to) return end;
    const { glyphs, styles } = this.cells;
    if (glyphs[from] === "") glyphs[from - 1] = " ";
    if (glyphs[to] === "") glyphs[to] = " ";
    for (let index = from; index < to; index++) {
      glyphs[index] = text.charAt(index - start);
      styles[index] = style;
    }
    return end;
  }

  #put(index: number, glyph: string, width: number, style: Style): void {
    const { glyphs, styles } = this.cells;
    // Covering half of a wide character blanks its other half.
    if (glyphs[index] === "") glyphs[index - 1] = " ";
    if (glyphs[index + width] === "") glyphs[index + width] = " ";
    glyphs[index] = glyph;
    styles[index] = style;
    if (width === 2) {
      glyphs[index + 1] = "";
      styles[index + 1] = style;
    }
  }
}
