import type { Cells } from "../../ui/terminal/frame.ts";
import { on, Style, toneMask } from "../../ui/terminal/style.ts";
import { type Palette, styleParameters } from "../../ui/terminal/theme.ts";

const showsOnBlank = Style.inverse | on(toneMask);

function styledRow({ glyphs, styles, width }: Cells, y: number, palette: Palette): string {
  const start = y * width;
  const length =
    glyphs
      .slice(start, start + width)
      .findLastIndex((glyph, x) => glyph !== " " || (styles[start + x] ?? 0) & showsOnBlank) + 1;
  let row = "";
  let pen: Style = Style.plain;
  for (let index = start; index < start + length; index++) {
    const style = styles[index] ?? Style.plain;
    if (style !== pen) row += `\x1b[${styleParameters(palette, style)}m`;
    row += glyphs[index];
    pen = style;
  }
  return pen === Style.plain ? row : `${row}\x1b[0m`;
}

/** Cells as lines to leave in the scrollback: coloured if there is a palette, and with no blank edge. */
export function printout(cells: Cells, palette: Palette | undefined): string {
  const plain = cells.rows();
  // Lines among the shell's own keep the terminal's background.
  const rows = palette ? plain.map((_, y) => styledRow(cells, y, { ...palette, page: "" })) : plain;
  const drawn = rows.slice(plain.findIndex(Boolean), plain.findLastIndex(Boolean) + 1);
  return drawn.map((row) => `${row}\n`).join("");
}
