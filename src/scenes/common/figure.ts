import { truncate } from "../../text/layout.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { largeText } from "../../ui/terminal/large-text.ts";
import { drawSprite, fittingScale, spriteSize } from "../../ui/terminal/sprite.ts";
import { Style } from "../../ui/terminal/style.ts";

/** A number in large digits, if they fit, with a caption under it. */
export function drawFigure(frame: Frame, figure: string, caption: string, tint: Style): void {
  const digits = largeText(figure);
  const room = { width: frame.width, height: frame.height - 2 };
  const scale = digits ? Math.min(2, fittingScale(digits, room)) : 0;
  const size = digits && scale > 0 ? spriteSize(digits, scale) : { width: 0, height: 1 };
  const block = frame.centred({ width: frame.width, height: size.height + 2 });
  if (digits && scale > 0) {
    drawSprite(block, Math.floor((block.width - size.width) / 2), 0, digits, { scale, tint });
  } else {
    block.writeCentred(0, figure, Style.bold);
  }
  block.writeCentred(block.height - 1, truncate(caption, frame.width), Style.muted);
}
