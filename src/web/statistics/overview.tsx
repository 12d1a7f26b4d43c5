import { ChevronRight } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { Report } from "../../app/statistics/report.ts";
import { gamesByDay, latestDays } from "../../app/statistics/series.ts";
import { bestLabel, overallFigures, usualMode } from "../../app/statistics/summary.ts";
import { dayName } from "../../text/calendar.ts";
import { capitalised, count, grouped } from "../../text/phrases.ts";
import { Calendar } from "../../ui/web/calendar.tsx";
import { Chart } from "../../ui/web/chart.tsx";
import { Figures } from "../../ui/web/results.tsx";
import { GameEntry } from "../home/entry.tsx";

const mostDays = 60;

export function GamesADay({ reports }: { reports: readonly Report[] }) {
  const days = latestDays(reports).slice(-mostDays);
  return (
    <section class="card stack">
      <h2>Games a day</h2>
      <Chart
        title="Games a day"
        height={240}
        labels={days.map(({ date }) => dayName(date))}
        series={[{ name: "Games", kind: "bars", values: days.map(({ games = 0 }) => games) }]}
      />
    </section>
  );
}

/** All the games that have been played. */
export function Overview({ reports }: { reports: readonly Report[] }) {
  const days = useMemo(() => gamesByDay(reports), [reports]);
  const figures = [
    ...overallFigures(reports).map(([value, label]) => ({ value, label })),
    { value: grouped(days.size), label: days.size === 1 ? "day played" : "days played" },
  ];
  return (
    <>
      <Figures figures={figures} />
      <div class="panels even">
        <section class="card">
          <ul class="entries">
            {reports.map((report) => {
              const { name } = report;
              const best = bestLabel(report, usualMode(report)?.best);
              const games = count(report.totals.games, "game");
              const note = best ? `${games} · your best is ${best}` : games;
              return (
                <GameEntry
                  key={name}
                  game={name}
                  href={`#stats/${name}`}
                  title={capitalised(name)}
                  note={note}
                >
                  <ChevronRight />
                </GameEntry>
              );
            })}
          </ul>
        </section>
        <GamesADay reports={reports} />
      </div>
      <section class="card stack">
        <h2>Days played</h2>
        <Calendar
          today={reports[0]?.today ?? ""}
          days={days}
          describe={(games) => count(games, "game")}
        />
      </section>
    </>
  );
}
