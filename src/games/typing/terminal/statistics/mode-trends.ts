import { padEnd, padStart, truncate } from "../../../../text/layout.ts";
import { count } from "../../../../text/phrases.ts";
import { printable } from "../../../../text/printable.ts";
import type { Frame } from "../../../../ui/terminal/frame.ts";
import { type Line, lineWidth, span } from "../../../../ui/terminal/line.ts";
import { Style } from "../../../../ui/terminal/style.ts";
import { blockSize } from "../../../../ui/terminal/widgets.ts";
import type { ModeResults } from "../../statistics/modes.ts";
import { stretchSpeeds } from "../../statistics/progress.ts";
import { mostBars, speedBars } from "./speed-bars.ts";

const widestName = 26;
const countWidth = 15;
/** A heading and a hint, each with a blank line beside it. */
const otherLines = 4;

function modeLine([mode, progress]: ModeResults, width: number): Line {
  const bars = speedBars(stretchSpeeds(progress, mostBars));
  const isWide = width >= widestName + lineWidth(bars) + countWidth;
  const trend = isWide ? bars : bars.slice(1);
  const room = Math.min(widestName, width - lineWidth(trend));
  return [
    span(padEnd(truncate(printable(mode), room - 1), room), Style.verbatim),
    ...trend,
    span(isWide ? padStart(count(progress.results.length, "round"), countWidth) : "", Style.muted),
  ];
}

/** A line for each mode, as many as fit, with its speed from the first rounds to the latest. */
export function drawModeTrends(frame: Frame, modes: readonly ModeResults[]): void {
  const lines = modes.slice(0, frame.height - otherLines).map((one) => modeLine(one, frame.width));
  const page = frame.centred({ width: frame.width, height: lines.length + otherLines });
  page.writeCentred(0, "Words a minute, from the start to now", Style.muted);
  page.writeLines((page.width - blockSize(lines).width) >> 1, 2, lines);
  page.writeCentred(page.height - 1, "stats typing --mode MODE charts any mode.", Style.muted);
}
