import { CircleCheck, Flame } from "lucide-preact";
import {
  nextGame,
  nothingToShare,
  progressOf,
  streakCaption,
  streakSentence,
} from "../../app/daily/today.ts";
import { inPageWords } from "../../games/web-views.ts";
import { type DailyReport, dailyReport } from "../../session/records/daily-report.ts";
import { dayName } from "../../text/calendar.ts";
import { capitalised, listed } from "../../text/phrases.ts";
import { classes } from "../../ui/web/button.tsx";
import { Calendar } from "../../ui/web/calendar.tsx";
import { CopyField } from "../../ui/web/copy.tsx";
import { GameEntry } from "../home/entry.tsx";
import type { Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";

function Games({ report }: { report: DailyReport }) {
  const next = nextGame(report);
  return (
    <section class="card stack">
      <div>
        <h2>{dayName(report.date)}</h2>
        <p class="quiet">{progressOf(report)}. Everyone gets the same games today.</p>
      </div>
      <ul class="entries">
        {report.games.map((game) => {
          const { name } = game.manifest;
          const note = inPageWords(name, game.summary ?? "not played yet");
          return (
            <GameEntry
              key={name}
              game={name}
              href={`#${name}?daily`}
              title={capitalised(name)}
              note={note}
            >
              {game.result ? (
                <CircleCheck class="daily-done" size="2em" role="img" aria-label="Done" />
              ) : (
                <span class={classes("button", game === next && "primary")}>Play</span>
              )}
            </GameEntry>
          );
        })}
      </ul>
    </section>
  );
}

function Streak({ report }: { report: DailyReport }) {
  const { date, days, streak, bestStreak } = report;
  return (
    <section class="card stack">
      <h2 class="daily-streak">
        <Flame class={classes("flame", streak > 0 && "lit")} size="3rem" />
        {bestStreak > 0 && <b>{streak} </b>}
        {bestStreak > 0 ? streakCaption(report) : streakSentence(report)}
      </h2>
      <Calendar
        today={date}
        days={new Map([...days].map(([day, games]) => [day, games.length]))}
        full={report.games.length}
        describe={(_, day) => listed(days.get(day) ?? [], "and")}
      />
    </section>
  );
}

function DailyScreen({ report }: { report: DailyReport }) {
  const { share } = report;
  return (
    <Screen title="Today's games" accent="daily">
      <div class="panels">
        <Games report={report} />
        <div class="stack">
          <Streak report={report} />
          <section class="card stack">
            <h2>Share your day</h2>
            {share.length > 0 ? (
              <CopyField label="The lines to share" text={share.join("\n")} />
            ) : (
              <p class="quiet">{nothingToShare}</p>
            )}
          </section>
        </div>
      </div>
    </Screen>
  );
}

export const route: Route = async (_page, _request, context) => ({
  view: <DailyScreen report={await dailyReport(context)} />,
});
