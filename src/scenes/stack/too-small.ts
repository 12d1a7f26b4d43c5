import { wrap } from "../../text/layout.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import { Style } from "../../ui/terminal/style.ts";
import { hintLine } from "../../ui/terminal/widgets.ts";

/** Stands in for a scene that does not fit. A click anywhere is Esc. */
export function drawTooSmall(frame: Frame, needed: Size): void {
  const text = `Window too small: needs ${needed.width}x${needed.height}, has ${frame.width}x${frame.height}. Paused.`;
  const lines = wrap(text, frame.width);
  const room = frame.centred({ width: frame.width, height: lines.length });
  for (const [y, line] of lines.entries()) room.writeCentred(y, line, Style.bold);
  if (frame.height > lines.length + 1) {
    frame.writeCentred(frame.height - 1, hintLine([["Esc", "back"]], frame.ascii));
  }
  frame.onClick({ x: 0, y: 0, width: frame.width, height: frame.height }, "escape");
}
