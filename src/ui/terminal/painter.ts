import { isSimple } from "../../text/graphemes.ts";
import { Cells } from "./frame.ts";
import { on, Style, toneMask } from "./style.ts";
import { type Palette, styleParameters } from "./theme.ts";

const unknown = -1;
const showsOnBlank = Style.underline | Style.inverse | on(toneMask);

/** Turns each frame into the bytes that change the one before into it. */
export class Painter {
  readonly #palette: Palette;
  readonly #sequences = new Map<Style, string>();
  #shown: Cells | undefined;
  #output = "";
  #pen: Style = unknown;
  #x = unknown;
  #y = unknown;
  #cursorVisible: boolean | undefined;

  constructor(palette: Palette) {
    this.#palette = palette;
  }

  /** Makes the next paint a whole one, for when something else has written on the screen. */
  forget(): void {
    this.#shown = undefined;
  }

  paint(cells: Cells): string {
    this.#output = "";
    const shown =
      this.#shown?.width === cells.width && this.#shown.height === cells.height
        ? this.#shown
        : this.#clear(cells);
    for (let y = 0; y < cells.height; y++) this.#paintRow(cells, shown, y);
    if (cells.cursor) this.#moveTo(cells.cursor.x, cells.cursor.y);
    this.#showCursor(cells.cursor !== undefined);
    this.#shown = shown;
    return this.#output;
  }

  #clear(size: Cells): Cells {
    this.#pen = unknown;
    this.#y = unknown;
    this.#cursorVisible = undefined;
    this.#showCursor(false);
    this.#useStyle(Style.plain);
    this.#output += "\x1b[2J";
    const cleared = new Cells(size);
    // Not every terminal clears to the current background, so a theme's own is painted cell by cell.
    if (this.#palette.page) cleared.glyphs.fill("\0");
    return cleared;
  }

  #paintRow({ glyphs, styles, width }: Cells, shown: Cells, y: number): void {
    const start = y * width;
    const { glyphs: shownGlyphs, styles: shownStyles } = shown;
    let disturbed = false;
    for (let index = start; index < start + width; index++) {
      const glyph = glyphs[index] ?? "";
      const style = styles[index] ?? Style.plain;
      if (glyph === shownGlyphs[index] && style === shownStyles[index] && !disturbed) continue;
      shownGlyphs[index] = glyph;
      shownStyles[index] = style;
      if (glyph === "") continue;
      this.#moveTo(index - start, y);
      this.#useStyle(style, glyph === " ");
      if (isSimple(glyph)) {
        this.#output += glyph;
        this.#x += 1;
        continue;
      }
      // Terminals disagree on the width of such a character. One may draw it narrower and leave
      // a cell stale, or wider and cover the next ones.
      if (glyphs[index + 1] === "") this.#output += `  \x1b[${y + 1};${index - start + 1}H`;
      this.#output += glyph;
      this.#y = unknown;
      disturbed = true;
    }
  }

  #moveTo(x: number, y: number): void {
    if (y !== this.#y || x < this.#x) this.#output += `\x1b[${y + 1};${x + 1}H`;
    else if (x > this.#x) this.#output += `\x1b[${x - this.#x}C`;
    this.#x = x;
    this.#y = y;
  }

  #useStyle(style: Style, blank = false): void {
    // A blank has no colour to show, so it costs no change of pen unless it is marked.
    if (style === this.#pen || (blank && ((style | this.#pen) & showsOnBlank) === 0)) return;
    let sequence = this.#sequences.get(style);
    if (sequence === undefined) {
      sequence = `\x1b[${styleParameters(this.#palette, style)}m`;
      this.#sequences.set(style, sequence);
    }
    this.#output += sequence;
    this.#pen = style;
  }

  #showCursor(visible: boolean): void {
    if (visible !== this.#cursorVisible) this.#output += visible ? "\x1b[?25h" : "\x1b[?25l";
    this.#cursorVisible = visible;
  }
}
