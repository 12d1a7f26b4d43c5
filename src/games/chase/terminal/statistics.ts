import type { Page } from "../../../ui/terminal/game-view.ts";
import { type Line, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { blockSize, meter } from "../../../ui/terminal/widgets.ts";
import { mostStars, starMarks } from "../progress.ts";
import { rungLayout } from "../rules/ladder.ts";
import type { ChaseStatistics } from "../statistics.ts";

const barWidth = 15;

function rungLine(stars: number, index: number): Line {
  const { rung, par } = rungLayout(index + 1);
  return [
    span(`Rung ${rung}`.padEnd(9), stars > 0 ? Style.plain : Style.muted),
    span(`par ${par}`.padEnd(8), Style.muted),
    ...meter(stars / mostStars, barWidth, Style.yellow),
    span(`  ${starMarks(stars)}`, Style.yellow | Style.bold),
  ];
}

export function pagesOf({ ladder }: ChaseStatistics): Page[] {
  if (!ladder) return [];
  const lines = [span(ladder.summary, Style.bold), "", ...ladder.stars.map(rungLine).reverse()];
  const draw: Page["draw"] = (frame) =>
    frame.centred({ ...blockSize(lines), height: frame.height }).writeLines(0, 0, lines);
  return [{ title: "The ladder", draw }];
}
