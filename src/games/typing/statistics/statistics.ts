import type { FlagValues } from "../../../contract/flags.ts";
import { type Finished, isRanked, type Statistics } from "../../../contract/records.ts";
import { mean, roundFigure } from "../../../engine/numbers.ts";
import { isPair, textOf } from "../coach/tally.ts";
import { weaknesses } from "../coach/weakness.ts";
import { skillIn } from "../records/profile.ts";
import { drawHeatMap } from "./heat-map.ts";
import { isKeyboardName } from "./keyboards.ts";
import { drawProgress, type Progress, recentAverage } from "./progress.ts";

/** What can set no record, such as a paste, would distort an average as well. */
function progressOf(results: readonly Finished[]): Progress {
  const ranked = results.filter(isRanked);
  const speeds: number[] = [];
  const accuracies: number[] = [];
  for (const { figures } of ranked) {
    if (figures.wpm !== undefined) speeds.push(figures.wpm);
    if (figures.accuracy !== undefined) accuracies.push(figures.accuracy);
  }
  return { results: ranked, speeds, accuracies };
}

export function statistics(
  results: readonly Finished[],
  profile: unknown,
  flags: FlagValues,
): Statistics {
  const progress = progressOf(results);
  const { speeds, accuracies } = progress;
  const seconds = results.reduce((total, { figures }) => total + (figures.seconds ?? 0), 0);
  const { tallies } = skillIn(profile);
  const weak = weaknesses(tallies);
  const keyboard = isKeyboardName(flags.keyboard) ? flags.keyboard : "qwerty";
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
    },
    pages: [
      {
        title: "Progress",
        draw: (frame) => drawProgress(frame, progress),
      },
      { title: "Keyboard", draw: (frame) => drawHeatMap(frame, tallies, keyboard) },
    ],
  };
}
