import type { Files } from "../../../contract/files.ts";
import type { FlagValues } from "../../../contract/flags.ts";
import type { Finished, Statistics } from "../../../contract/records.ts";
import { mean, roundFigure } from "../../../engine/numbers.ts";
import { isPair, type Tally, textOf } from "../coach/tally.ts";
import type { Trend } from "../coach/trends.ts";
import { weaknesses } from "../coach/weakness.ts";
import { chooseLayout } from "../keyboard/choose-layout.ts";
import type { Layout } from "../keyboard/layout.ts";
import { layoutOf } from "../keyboard/layouts.ts";
import { flags as typingFlags } from "../manifest.ts";
import { isMeasured } from "../records/honesty.ts";
import { type Learned, skillIn, trendsIn } from "../records/profile.ts";
import { type Habit, habitOf } from "./habit.ts";
import { byMode, type ModeResults } from "./modes.ts";
import { addRound, noProgress, recentAverage } from "./progress.ts";

/** All that a view shows of the typist. */
export interface TypingStatistics extends Statistics {
  /** Oldest first, with those that set no record. */
  readonly results: readonly Finished[];
  /** The ranked results of each mode, the most played first. */
  readonly modes: readonly ModeResults[];
  readonly habit: Habit;
  readonly layout: Layout;
  readonly tallies: readonly Tally[];
  readonly trends: readonly Trend[];
}

export async function statisticsLayout(files: Files, flags: FlagValues): Promise<Layout> {
  const { keyboard = "qwerty", language = "en" } = flags;
  return layoutOf(await chooseLayout(files, String(keyboard), String(language)));
}

export function statistics(
  results: readonly Finished[],
  profile: Learned | undefined,
  flags: FlagValues,
  now: number,
  layout: Layout,
): TypingStatistics {
  const ranked = noProgress();
  let seconds = 0;
  let bestWpm = 0;
  for (const result of results) {
    seconds += result.figures.seconds ?? 0;
    // What can set no record, such as a paste, would distort an average as well.
    if (!isMeasured(result)) continue;
    addRound(ranked, result);
    bestWpm = Math.max(bestWpm, result.figures.wpm ?? 0);
  }
  const { speeds, accuracies } = ranked;
  const { tallies } = skillIn(profile);
  const weak = weaknesses(tallies);
  const habit = habitOf(results, Number(flags.goal ?? typingFlags.goal.fallback), now);
  return {
    figures: {
      bestWpm,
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
    results,
    modes: byMode(ranked.results),
    habit,
    layout,
    tallies,
    trends: trendsIn(profile),
  };
}
