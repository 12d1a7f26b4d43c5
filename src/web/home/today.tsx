import { Check, ChevronRight, Flame } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { catalogue } from "../../games/catalogue.ts";
import type { Context } from "../../session/context.ts";
import type { DailyReport } from "../../session/records/daily-report.ts";
import { capitalised, count } from "../../text/phrases.ts";
import { classes } from "../../ui/web/button.tsx";
import { CardPicture } from "./pictures.tsx";

function streakWords({ streak }: DailyReport): string {
  return streak > 0 ? `${count(streak, "day")} in a row` : "Finish one to start a streak";
}

/** Today's games. Their ticks and the streak follow the first frame, which does not wait for them. */
export function Today({ context }: { context: Context }) {
  const [report, setReport] = useState<DailyReport>();
  useEffect(() => {
    import("../../session/records/daily-report.ts")
      .then(({ dailyReport }) => dailyReport(context))
      .then(setReport);
  }, [context]);
  const isDone = (name: string) =>
    report?.games.some(({ manifest, result }) => manifest.name === name && result);
  return (
    <section class="home-today card" data-accent="daily" aria-label="Today's games">
      <a class="home-streak" href="#daily">
        <Flame class={classes("flame", Boolean(report?.streak) && "lit")} size="2.6em" />
        <span class="home-words">
          <b>Today's games</b> <span>{report ? streakWords(report) : "The same for everyone"}</span>
        </span>
        <ChevronRight />
      </a>
      <div class="home-dailies">
        {catalogue
          .filter(({ daily }) => daily)
          .map(({ name }) => (
            <a
              key={name}
              href={`#${name}?daily`}
              aria-label={`Today's ${name}${isDone(name) ? ", done" : ""}`}
            >
              <CardPicture name={name} />
              {isDone(name) && <Check class="home-tick" strokeWidth={4} />}
              {capitalised(name)}
            </a>
          ))}
      </div>
    </section>
  );
}
