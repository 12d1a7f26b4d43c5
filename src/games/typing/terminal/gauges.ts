import type { Frame } from "../../../ui/terminal/frame.ts";
import { lineWidth, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Gauges } from "../controls/gauges.ts";

export function drawGauges(frame: Frame, gauges: Gauges): void {
  const { speed, accuracy, progress, counter } = gauges;
  frame.writeRight(0, counter, Style.bold);
  if (accuracy === undefined) {
    const invitation = frame.width < 44 ? "Type to start" : "The clock starts when you type";
    frame.write(0, 0, invitation, Style.muted);
    return;
  }
  const figures = [
    ...(speed === undefined ? [] : [span(speed.padStart(3), Style.accent | Style.bold), " wpm  "]),
    span(accuracy.padStart(3), Style.accent | Style.bold),
    frame.width < 44 ? "%  " : "% right  ",
  ];
  const x = frame.write(0, 0, figures, Style.muted);
  const length = Math.max(0, frame.width - x - lineWidth(counter) - 2);
  const filled = Math.round(progress * length);
  const done = (frame.ascii ? "=" : "━").repeat(filled);
  frame.write(x, 0, [span(done, Style.accent), "─".repeat(length - filled)], Style.muted);
}
