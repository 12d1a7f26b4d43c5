import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Report } from "../../app/statistics/report.ts";
import { latestResults, type Point } from "../../app/statistics/series.ts";
import { gameFigures, hasOutcomes, modeRows } from "../../app/statistics/summary.ts";
import { inPageWords } from "../../games/web-views.ts";
import { modeLabel } from "../../session/records/wording.ts";
import { dayName, localDate } from "../../text/calendar.ts";
import { capitalised } from "../../text/phrases.ts";
import { Chart, type Series } from "../../ui/web/chart.tsx";
import { Fold, Select } from "../../ui/web/fields.tsx";
import { type Figure, Figures } from "../../ui/web/results.tsx";
import { GamesADay } from "./overview.tsx";

const modesInSight = 6;

function seriesOf(points: readonly Point[], unit: string): Series[] {
  const best = points.map(({ kind, value }) => (kind === "best" ? value : undefined));
  const lost = points.map(({ kind }) => (kind === "lost" ? 1 : undefined));
  const all: Series[] = [
    { name: capitalised(unit), kind: "line", values: points.map(({ value }) => value) },
    { name: "Best", kind: "dots", values: best, width: 12, colour: "var(--good)" },
    { name: "Lost", kind: "marks", values: lost, colour: "var(--bad)" },
  ];
  return all.filter(({ values }) => values.some((value) => value !== undefined));
}

function LatestResults({ report }: { report: Report }) {
  const [wanted, setWanted] = useState<string>();
  const latest = latestResults(report, wanted);
  // One result makes no line.
  if (!latest || (wanted === undefined && latest.points.length < 2))
    return <GamesADay reports={[report]} />;
  const { mode, modes, ranking, points } = latest;
  const labelOf = (each: string) => inPageWords(report.name, modeLabel(report.records, each));
  const options = modes.map((value) => ({ value, label: labelOf(value) }));
  return (
    <section class="card stack">
      <div class="row statistics-heading">
        <div>
          <h2>Latest results</h2>
          <p class="quiet small">
            {labelOf(mode)}: {ranking.better} is better
          </p>
        </div>
        {modes.length > 1 && (
          <Select label="Mode" hideLabel options={options} value={mode} onChange={setWanted} />
        )}
      </div>
      <Chart
        key={mode}
        title="Latest results"
        labels={points.map(({ at }) => dayName(localDate(at)))}
        series={seriesOf(points, ranking.unit)}
      />
    </section>
  );
}

function ModeTable({ rows, showsWins }: { rows: ReturnType<typeof modeRows>; showsWins: boolean }) {
  return (
    <table class="table statistics-modes">
      <thead>
        <tr>
          <th>Mode</th>
          <th class="number">Played</th>
          {showsWins && <th class="number">Won</th>}
          <th class="number">Best</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ mode, label, played, won = "–", best = "–", setOn }) => (
          <tr key={mode}>
            <th scope="row">{label}</th>
            <td class="number">{played}</td>
            {showsWins && <td class="number">{won}</td>}
            <td class="number">
              {best}
              {setOn && <div class="quiet small">{dayName(setOn)}</div>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What every game has, around the `children` that this one adds. */
export function GameStatistics({
  report,
  charted,
  children,
}: {
  report: Report;
  /** Whether the children chart the results themselves. */
  charted: boolean;
  children: ComponentChildren;
}) {
  const rows = modeRows(report).map((row) => ({
    ...row,
    label: inPageWords(report.name, row.label),
  }));
  const showsWins = hasOutcomes(report.totals);
  const { streak, bestStreak } = report.totals;
  const figures: Figure[] = gameFigures(report).map(([value, label]) => ({ value, label }));
  if (showsWins && bestStreak > 0) {
    figures.splice(2, 0, { value: streak, label: "won in a row", note: `${bestStreak} at best` });
  }
  return (
    <>
      <div class="statistics-figures">
        <Figures figures={figures} />
      </div>
      {!charted && <LatestResults report={report} />}
      {children}
      <section class="card stack">
        <h2>Bests</h2>
        <ModeTable rows={rows.slice(0, modesInSight)} showsWins={showsWins} />
        {rows.length > modesInSight && (
          <Fold label="The other modes">
            <ModeTable rows={rows.slice(modesInSight)} showsWins={showsWins} />
          </Fold>
        )}
      </section>
    </>
  );
}
