import { useState } from "preact/hooks";
import { itemAt } from "../../../../engine/lists.ts";
import { mean } from "../../../../engine/numbers.ts";
import { dayName, localDate } from "../../../../text/calendar.ts";
import { count } from "../../../../text/phrases.ts";
import { Button } from "../../../../ui/web/button.tsx";
import { Chart } from "../../../../ui/web/chart.tsx";
import { Figures } from "../../../../ui/web/results.tsx";
import { modeLabel } from "../../mode-name.ts";
import { recentRounds } from "../../records/digest.ts";
import type { ModeResults } from "../../statistics/modes.ts";
import {
  inStretches,
  type Progress,
  progressOf,
  recentAverage,
  stretchSpeeds,
} from "../../statistics/progress.ts";
import { timeToWords } from "./habit.tsx";
import { Change, Sparkline } from "./sparkline.tsx";

const mostPoints = 120;
const sparkPoints = 8;
const modesInSight = 6;

/** A point is a round, or the mean of a stretch of them where there are many. */
function ModeProgress({ progress }: { progress: Progress }) {
  const { results, speeds, accuracies } = progress;
  const stretches = inStretches(results, mostPoints);
  const labels = stretches.map((stretch) => dayName(localDate(itemAt(stretch, 0).at)));
  const points = stretches.map(progressOf);
  const speedPoints = points.map((point) => mean(point.speeds));
  const slips = points.map((point) =>
    point.accuracies.length > 0 ? 100 - mean(point.accuracies) : undefined,
  );
  const isEach = results.length <= mostPoints;
  const average = isEach
    ? speedPoints.map((_, index) => recentAverage(speedPoints, index))
    : speedPoints;
  const best = speeds.reduce((most, speed) => Math.max(most, speed), 0);
  const recent = `last ${count(Math.min(recentRounds, results.length), "round")}`;
  const seconds = results.reduce((sum, { figures }) => sum + (figures.seconds ?? 0), 0);
  return (
    <>
      <Figures
        figures={[
          { label: "Words a minute", value: Math.round(recentAverage(speeds)), note: recent },
          { label: "Accuracy", value: `${recentAverage(accuracies).toFixed(1)}%`, note: recent },
          {
            label: "Fastest",
            value: Math.round(best),
            note: `average ${Math.round(mean(speeds))}`,
          },
          { label: "Rounds", value: results.length, note: timeToWords(seconds / 60) },
        ]}
      />
      <Chart
        title="Speed over time"
        labels={labels}
        series={[
          ...(isEach
            ? [{ name: "Round", kind: "dots", values: speedPoints, colour: "var(--edge)" } as const]
            : []),
          { name: "Average speed", kind: "line", values: average },
        ]}
      />
      <Chart
        title="Wrong keys over time"
        height={110}
        labels={labels}
        series={[{ name: "Wrong keys in 100", kind: "bars", values: slips, colour: "var(--bad)" }]}
      />
    </>
  );
}

export function ModeTrendsCard({ modes }: { modes: readonly ModeResults[] }) {
  const [chosen, choose] = useState(0);
  const [showsAll, setShowsAll] = useState(false);
  const [mode, progress] = modes[chosen] ?? itemAt(modes, 0);
  return (
    <section class="card stack">
      <h2>Your progress</h2>
      <div class="typing-tiles wide">
        {(showsAll ? modes : modes.slice(0, modesInSight)).map(([name, rounds], index) => {
          const speeds = stretchSpeeds(rounds, sparkPoints);
          return (
            <Button key={name} aria-pressed={name === mode} onClick={() => choose(index)}>
              <b>{modeLabel(name)}</b>
              <span class="small">
                {Math.round(speeds.at(-1) ?? 0)} wpm <Change speeds={speeds} />
              </span>
              <Sparkline speeds={speeds} />
            </Button>
          );
        })}
      </div>
      {!showsAll && modes.length > modesInSight && (
        <Button look="plain" onClick={() => setShowsAll(true)}>
          Show all {modes.length} modes
        </Button>
      )}
      <ModeProgress key={mode} progress={progress} />
    </section>
  );
}
