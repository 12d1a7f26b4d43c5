import { padEnd } from "../../../../text/layout.ts";
import type { Frame } from "../../../../ui/terminal/frame.ts";
import { type Line, span } from "../../../../ui/terminal/line.ts";
import { Style } from "../../../../ui/terminal/style.ts";
import { isSmallLetter, speedsOf, type Trend } from "../../coach/trends.ts";
import { speedBars } from "./speed-bars.ts";

const columnWidth = 38;

function trendLine(trend: Trend): Line {
  return [span(padEnd(trend.key, 3), Style.bold | Style.verbatim), ...speedBars(speedsOf(trend))];
}

/** Each key's speed from when it was first typed until now. Small letters come first. */
export function drawKeyTrends(frame: Frame, trends: readonly Trend[]): void {
  const known = trends.filter(({ points }) => points.length > 1);
  if (known.length === 0) {
    frame.writeCentred(
      (frame.height >> 1) - 1,
      "A few more rounds will show key trends.",
      Style.muted,
    );
    return;
  }
  const room = {
    columns: Math.max(1, Math.floor(frame.width / columnWidth)),
    rows: frame.height - 2,
  };
  const shown = [known.filter(isSmallLetter), known.filter((trend) => !isSmallLetter(trend))]
    .flat()
    .slice(0, room.columns * room.rows)
    .sort(
      (one, other) =>
        Number(isSmallLetter(other)) - Number(isSmallLetter(one)) || (one.key < other.key ? -1 : 1),
    );
  const columns = Math.min(room.columns, Math.max(2, Math.ceil(shown.length / room.rows)));
  const rows = Math.ceil(shown.length / columns);
  const pitch = 2 * rows <= room.rows ? 2 : 1;
  const page = frame.centred({ width: columns * columnWidth, height: rows * pitch + 2 });
  page.writeCentred(0, "Words a minute, from the start to now", Style.muted);
  for (const [index, trend] of shown.entries()) {
    page.write(
      2 + Math.floor(index / rows) * columnWidth,
      2 + (index % rows) * pitch,
      trendLine(trend),
    );
  }
}
