import type { Cells } from "../../ui/terminal/frame.ts";
import { on, Style, toneMask } from "../../ui/terminal/style.ts";

/**
 * A font's blocks often stop short of the bottom of their cell, which stripes a picture. This
 * redraws them so that the cell's background fills that gap.
 */
export function closeGapsInBlocks({ glyphs, styles }: Cells): void {
  for (let index = 0; index < glyphs.length; index++) {
    const style = styles[index] ?? Style.plain;
    if (style & Style.inverse) continue;
    if (glyphs[index] === "▄") {
      glyphs[index] = "▀";
      styles[index] = style | Style.inverse;
    } else if (glyphs[index] === "█") {
      styles[index] = (style & toneMask) | on(style & toneMask);
    }
  }
}
