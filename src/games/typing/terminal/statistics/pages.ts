import type { Page } from "../../../../ui/terminal/game-view.ts";
import type { ModeResults } from "../../statistics/modes.ts";
import { noProgress } from "../../statistics/progress.ts";
import type { TypingStatistics } from "../../statistics/statistics.ts";
import { drawHabit } from "./habit.ts";
import { drawHeatMap } from "./heat-map.ts";
import { drawKeyTrends } from "./key-trends.ts";
import { drawModeTrends } from "./mode-trends.ts";
import { drawProgress } from "./progress.ts";
import { drawRecentRounds } from "./recent-rounds.ts";

/** The others get a line each, and are charted with `--mode`. */
const mostModesCharted = 3;

/** Speeds in different modes cannot be compared, so each mode has a chart of its own. */
function progressPages(modes: readonly ModeResults[]): Page[] {
  if (modes.length === 0) {
    return [{ title: "Progress", draw: (frame) => drawProgress(frame, noProgress()) }];
  }
  const charts = modes.slice(0, mostModesCharted).map(
    ([mode, progress]): Page => ({
      title: `Progress in ${mode}`,
      draw: (frame) => drawProgress(frame, progress),
    }),
  );
  if (modes.length === charts.length) return charts;
  return [
    ...charts,
    { title: "Progress in all modes", draw: (frame) => drawModeTrends(frame, modes) },
  ];
}

export function pagesOf({
  results,
  modes,
  habit,
  layout,
  tallies,
  trends,
}: TypingStatistics): Page[] {
  return [
    ...progressPages(modes),
    { title: "Recent rounds", draw: (frame) => drawRecentRounds(frame, results) },
    { title: "Practice", draw: (frame) => drawHabit(frame, habit) },
    { title: "Keyboard", draw: (frame) => drawHeatMap(frame, tallies, layout) },
    { title: "Key trends", draw: (frame) => drawKeyTrends(frame, trends) },
  ];
}
