import type { FlagValues } from "../../../contract/flags.ts";
import { type Finished, isRanked, type Statistics } from "../../../contract/records.ts";
import { mean, roundFigure, sum } from "../../../engine/numbers.ts";
import { isPair, textOf } from "../coach/tally.ts";
import { weaknesses } from "../coach/weakness.ts";
import { skillIn } from "../records/profile.ts";
import { drawHeatMap } from "./heat-map.ts";
import { isKeyboardName } from "./keyboards.ts";
import { drawProgress, recentAverage } from "./progress.ts";

function valuesOf(results: readonly Finished[], figure: string): number[] {
  const values: number[] = [];
  for (const { figures } of results) {
    const value = figures[figure];
    if (value !== undefined) values.push(value);
  }
  return values;
}

export function statistics(
  results: readonly Finished[],
  profile: unknown,
  flags: FlagValues,
): Statistics {
  // What can set no record, such as a paste, would distort an average as well.
  const ranked = results.filter(isRanked);
  const speeds = valuesOf(ranked, "wpm");
  const accuracies = valuesOf(ranked, "accuracy");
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
      secondsTyped: roundFigure(sum(valuesOf(results, "seconds"))),
      weakestKeys: weak.filter((tally) => !isPair(tally)).map(textOf),
      weakestPairs: weak.filter(isPair).map(textOf),
    },
    pages: [
      {
        title: "Progress",
        draw: (frame) => drawProgress(frame, { results: ranked, speeds, accuracies }),
      },
      { title: "Keyboard", draw: (frame) => drawHeatMap(frame, tallies, keyboard) },
    ],
  };
}
