import { ArrowRight, RotateCcw } from "lucide-preact";
import { mean, sum } from "../../../../engine/numbers.ts";
import { minutesAndSeconds } from "../../../../text/calendar.ts";
import { CommandButtons, classes } from "../../../../ui/web/button.tsx";
import { Chart } from "../../../../ui/web/chart.tsx";
import { Fold } from "../../../../ui/web/fields.tsx";
import { type Figure, Figures, Results as ResultsCard } from "../../../../ui/web/results.tsx";
import type { Verdict } from "../../course/verdict.ts";
import { figureTable } from "../../results/figures.ts";
import type { Results, Second } from "../../results/results.ts";
import { StarAwards } from "../course/stars.tsx";
import { iconOf } from "../icons.ts";
import type { Props } from "../props.ts";
import { FindingsView } from "./findings.tsx";

const mostPoints = 120;

function figuresOf({ figures }: Results): Figure[] {
  return figureTable.map(({ name, label, unit, meaning }) => ({
    // Rounded down, so that a figure never claims a goal that was missed.
    value: `${Math.floor(Math.round(figures[name] * 100) / 10) / 10}${unit === " wpm" ? "" : unit}`,
    label,
    note: meaning,
  }));
}

function SpeedChart({ seconds }: { seconds: readonly Second[] }) {
  const stride = Math.ceil(seconds.length / mostPoints);
  const points = Array.from({ length: Math.ceil(seconds.length / stride) }, (_, index) =>
    seconds.slice(index * stride, (index + 1) * stride),
  );
  if (points.length < 2) return null;
  const speeds = points.map((point) => mean(point.map(({ speed }) => speed)));
  return (
    <Chart
      title="Speed and slips through the round"
      height={170}
      labels={points.map((_, index) =>
        minutesAndSeconds(Math.min(seconds.length, (index + 1) * stride)),
      )}
      series={[
        { name: "Words a minute", kind: "line", values: speeds },
        {
          name: "Average so far",
          kind: "dashed",
          colour: "var(--quiet)",
          values: speeds.map((_, index) => mean(speeds.slice(0, index + 1))),
        },
        {
          name: "Slips",
          kind: "marks",
          colour: "var(--bad)",
          values: points.map((point) => sum(point.map(({ errors }) => errors))),
        },
      ]}
    />
  );
}

function Details({ results }: { results: Results }) {
  return (
    <>
      <Figures figures={figuresOf(results)} />
      <SpeedChart seconds={results.seconds} />
      <FindingsView results={results} />
      {results.caption && (
        <cite class="quiet small" dir="auto">
          {results.caption}
        </cite>
      )}
    </>
  );
}

function LessonOutcome({
  results,
  verdict,
  target,
}: {
  results: Results;
  verdict: Verdict;
  target: number;
}) {
  const { stars, tip, holding, passed, advice } = verdict;
  return (
    <>
      <StarAwards stars={stars} target={target} />
      <p class="advice">
        You typed <b>{Math.floor(results.figures.wpm)} words a minute</b> with{" "}
        <b>{Math.floor(results.figures.accuracy)}% right</b>. {tip} {passed && advice}
        {holding && (
          <>
            The key to work on is <kbd>{holding}</kbd>, so it will come up more often.
          </>
        )}
      </p>
      <Fold label="All the figures">
        <Details results={results} />
      </Fold>
    </>
  );
}

export function ResultsPage({ model, commands, send, results }: Props & { results: Results }) {
  const { verdict, figures } = results;
  const { lesson } = model.round.options;
  const title = `${Math.floor(figures.wpm)} words a minute, ${Math.floor(figures.accuracy)}% right`;
  return (
    <ResultsCard
      class={classes("typing typing-results", verdict && "of-lesson")}
      title={verdict?.headline ?? title}
      again={commands.find(({ primary }) => primary)?.label}
      againIcon={verdict?.passed === false ? RotateCcw : ArrowRight}
      actions={
        <CommandButtons
          commands={commands.filter(({ primary }) => !primary)}
          send={send}
          iconOf={iconOf}
        />
      }
    >
      {verdict && lesson ? (
        <LessonOutcome results={results} verdict={verdict} target={lesson.target} />
      ) : (
        <Details results={results} />
      )}
    </ResultsCard>
  );
}
