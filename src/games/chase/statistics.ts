import type { Finished } from "../../contract/records.ts";
import { sum } from "../../engine/numbers.ts";
import { count } from "../../text/phrases.ts";
import type { Page } from "../../ui/terminal/game-view.ts";
import { type Line, span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import type { Statistics } from "../../ui/terminal/undivided.ts";
import { blockSize, meter } from "../../ui/terminal/widgets.ts";
import { ladderDigest, mostStars, starsOf } from "./progress.ts";
import { rungLayout, topRung } from "./rules/ladder.ts";
import { starMarks } from "./terminal/looks.ts";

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

export function statistics(results: readonly Finished[]): Statistics {
  const stars = starsOf(ladderDigest.add(undefined, results));
  const won = stars.filter((each) => each > 0).length;
  if (won === 0) return { figures: { stars }, pages: [] };
  const summary = `${won} of ${topRung} rungs won, with ${count(sum(stars), "star")}.`;
  const lines = [span(summary, Style.bold), "", ...stars.map(rungLine).reverse()];
  const page: Page = {
    title: "The ladder",
    draw: (frame) =>
      frame.centred({ ...blockSize(lines), height: frame.height }).writeLines(0, 0, lines),
  };
  return { figures: { stars }, pages: [page], sentences: [`The ladder: ${summary}`] };
}
