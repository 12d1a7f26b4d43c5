import { minutesAndSeconds } from "../../../../text/calendar.ts";
import type { Frame } from "../../../../ui/terminal/frame.ts";
import { span } from "../../../../ui/terminal/line.ts";
import { Style } from "../../../../ui/terminal/style.ts";
import type { Second } from "../../results/results.ts";
import { columnOf, drawChart, scaleWidth } from "./chart.ts";

function clockTime(seconds: number): string {
  return seconds < 120 ? `${seconds} s` : minutesAndSeconds(seconds);
}

/** Speed by second, with a cross on the axis under each second that had a wrong key. */
export function drawSpeedChart(frame: Frame, seconds: readonly Second[]): void {
  const plot = frame.region({ x: 0, y: 0, width: frame.width, height: frame.height - 1 });
  drawChart(plot, { line: seconds.map(({ speed }) => speed) });
  const columns = frame.width - scaleWidth;
  for (const [index, { errors }] of seconds.entries()) {
    const x = scaleWidth + columnOf(index, seconds.length, columns);
    if (errors > 0) plot.write(x, plot.height - 1, "×", Style.bad | Style.bold);
  }

  const legend = frame.region({ x: scaleWidth, y: plot.height, width: columns, height: 1 });
  const slipped = seconds.some(({ errors }) => errors > 0);
  const key = slipped ? [span("  ×", Style.bad | Style.bold), " slips"] : [];
  legend.writeCentred(0, ["wpm by second", ...key], Style.muted);
  if (seconds.length > 1) legend.write(0, 0, clockTime(1), Style.muted);
  legend.writeRight(0, clockTime(seconds.length), Style.muted);
}
