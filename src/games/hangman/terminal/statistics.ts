import { padEnd, padStart, wrap } from "../../../text/layout.ts";
import { grouped } from "../../../text/phrases.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import type { Page } from "../../../ui/terminal/game-view.ts";
import { type Line, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { meter } from "../../../ui/terminal/widgets.ts";
import { type Bar, type HangmanStatistics, practiceHeading } from "../statistics.ts";

const widestBar = 50;
const usualWidth = 80;

function barLine({ label, games, share, outcome }: Bar, width: number): Line {
  const style = outcome === "won" ? Style.good : Style.bad;
  return [
    `${padEnd(label, 12)}${padStart(grouped(games), 6)}  `,
    ...meter(share, Math.max(0, Math.min(widestBar, width - 20)), style),
  ];
}

function drawMisses(whole: Frame, { bars, figures: { toPractise } }: HangmanStatistics): void {
  const frame = whole.centred({ width: Math.min(whole.width, usualWidth), height: whole.height });
  const practice = [
    "",
    span(practiceHeading, Style.bold),
    ...wrap(toPractise.join(", "), frame.width).map((row) => span(row, Style.verbatim)),
  ];
  frame.writeLines(0, 0, [
    span("Games won, by their misses", Style.bold),
    ...bars.map((bar) => barLine(bar, frame.width)),
    ...(toPractise.length > 0 ? practice : []),
  ]);
}

export function pagesOf(found: HangmanStatistics): Page[] {
  return found.played > 0 ? [{ title: "Misses", draw: (frame) => drawMisses(frame, found) }] : [];
}
