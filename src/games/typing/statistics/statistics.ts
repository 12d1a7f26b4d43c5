import type { Files } from "../../../contract/files.ts";
import type { FlagValues } from "../../../contract/flags.ts";
import { type Finished, isRanked } from "../../../contract/records.ts";
import { mean, roundFigure } from "../../../engine/numbers.ts";
import type { Page } from "../../../ui/terminal/game-view.ts";
import type { Statistics } from "../../../ui/terminal/undivided.ts";
import { isPair, textOf } from "../coach/tally.ts";
import { weaknesses } from "../coach/weakness.ts";
import { chooseLayout } from "../keyboard/choose-layout.ts";
import type { Layout } from "../keyboard/layout.ts";
import { layoutOf } from "../keyboard/layouts.ts";
import { flags as typingFlags } from "../manifest.ts";
import { skillIn, trendsIn } from "../records/profile.ts";
import { drawHabit, habitOf } from "../terminal/statistics/habit.ts";
import { drawHeatMap } from "../terminal/statistics/heat-map.ts";
import { drawKeyTrends } from "../terminal/statistics/key-trends.ts";
import { drawModeTrends } from "../terminal/statistics/mode-trends.ts";
import { drawProgress, type Progress, recentAverage } from "../terminal/statistics/progress.ts";
import { drawRecentRounds } from "../terminal/statistics/recent-rounds.ts";
import { byMode } from "./modes.ts";

/** The others get a line each, and are charted with `--mode`. */
const mostModesCharted = 3;

function progressOf(results: readonly Finished[]): Progress {
  const speeds: number[] = [];
  const accuracies: number[] = [];
  for (const { figures } of results) {
    if (figures.wpm !== undefined) speeds.push(figures.wpm);
    if (figures.accuracy !== undefined) accuracies.push(figures.accuracy);
  }
  return { results, speeds, accuracies };
}

/** Speeds in different modes cannot be compared, so each mode has a chart of its own. */
function progressPages(ranked: readonly Finished[]): Page[] {
  const modes = byMode(ranked);
  if (modes.length === 0) {
    return [{ title: "Progress", draw: (frame) => drawProgress(frame, progressOf([])) }];
  }
  const charts = modes.slice(0, mostModesCharted).map(
    ([mode, results]): Page => ({
      title: `Progress in ${mode}`,
      draw: (frame) => drawProgress(frame, progressOf(results)),
    }),
  );
  if (modes.length === charts.length) return charts;
  return [
    ...charts,
    { title: "Progress in all modes", draw: (frame) => drawModeTrends(frame, modes) },
  ];
}

export async function statisticsLayout(files: Files, flags: FlagValues): Promise<Layout> {
  const { keyboard = "qwerty", language = "en" } = flags;
  return layoutOf(await chooseLayout(files, String(keyboard), String(language)));
}

export function statistics(
  results: readonly Finished[],
  profile: unknown,
  flags: FlagValues,
  now: number,
  layout: Layout,
): Statistics {
  // What can set no record, such as a paste, would distort an average as well.
  const ranked = results.filter(isRanked);
  const { speeds, accuracies } = progressOf(ranked);
  const seconds = results.reduce((total, { figures }) => total + (figures.seconds ?? 0), 0);
  const { tallies } = skillIn(profile);
  const weak = weaknesses(tallies);
  const habit = habitOf(results, Number(flags.goal ?? typingFlags.goal.fallback), now);
  return {
    figures: {
      bestWpm: speeds.reduce((best, speed) => Math.max(best, speed), 0),
      recentWpm: roundFigure(recentAverage(speeds)),
      recentAccuracy: roundFigure(recentAverage(accuracies)),
      averageWpm: roundFigure(mean(speeds)),
      averageAccuracy: roundFigure(mean(accuracies)),
      secondsTyped: roundFigure(seconds),
      weakestKeys: weak.filter((tally) => !isPair(tally)).map(textOf),
      weakestPairs: weak.filter(isPair).map(textOf),
      goalMinutes: habit.goal,
      minutesToday: roundFigure(habit.today),
      daysPractised: habit.minutes.size,
      goalStreak: habit.streak,
    },
    pages: [
      ...progressPages(ranked),
      { title: "Recent rounds", draw: (frame) => drawRecentRounds(frame, results) },
      { title: "Practice", draw: (frame) => drawHabit(frame, habit) },
      { title: "Keyboard", draw: (frame) => drawHeatMap(frame, tallies, layout) },
      { title: "Key trends", draw: (frame) => drawKeyTrends(frame, trendsIn(profile)) },
    ],
  };
}
