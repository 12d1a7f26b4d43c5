import { encode } from "uqr";
import type { Frame } from "../../ui/terminal/frame.ts";
import { drawSprite, fittingScale, type Sprite, spriteSize } from "../../ui/terminal/sprite.ts";

/** A code that a phone's camera reads as a link. */
function qrCode(link: string): Sprite {
  // The dark modules are the ones left blank without colour, as most such terminals are dark.
  const rows = encode(link, { border: 2 }).data.map((row) =>
    row.map((isDark) => (isDark ? "K" : "w")).join(""),
  );
  return { rows };
}

/** Making a code takes longer than drawing a frame. */
const made = new Map<string, Sprite>();

/** Draws a link's code at a frame's left, as large as fits, and gives the columns that it took. */
export function drawQrCode(frame: Frame, link: string): number {
  const code = made.get(link) ?? qrCode(link);
  made.set(link, code);
  const scale = frame.ascii ? 0 : fittingScale(code, frame);
  if (scale === 0) return 0;
  const { width, height } = spriteSize(code, scale);
  drawSprite(frame, 0, Math.floor((frame.height - height) / 2), code, { scale });
  return width;
}
