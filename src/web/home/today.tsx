import { Check, ChevronRight, Flame } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { catalogue } from "../../games/catalogue.ts";
import type { Context } from "../../session/context.ts";
import { capitalised, count } from "../../text/phrases.ts";
import { classes } from "../../ui/web/button.tsx";
import { CardPicture } from "./pictures.tsx";

interface Standing {
  readonly streak: number;
  readonly done: readonly string[];
}

function streakWords({ streak }: Standing): string {
  return streak > 0 ? `${count(streak, "day")} in a row` : "Finish one to start a streak";
}

/** Today's games. Their ticks and the streak follow the first frame, which does not wait for them. */
export function Today({ context }: { context: Context }) {
  const [standing, setStanding] = useState<Standing>();
  useEffect(() => {
    import("../../session/records/daily-report.ts")
      .then(({ dailyStanding }) => dailyStanding(context))
      .then(setStanding);
  }, [context]);
  const isDone = (name: string) => standing?.done.includes(name);
  return (
    <section class="home-today card" data-accent="daily" aria-label="Today's games">
      <a class="home-streak" href="#daily">
        <Flame class={classes("flame", Boolean(standing?.streak) && "lit")} size="2.6em" />
        <span class="home-words">
          <b>Today's games</b>{" "}
          <span>{standing ? streakWords(standing) : "The same for everyone"}</span>
        </span>
        <ChevronRight />
      </a>
      <div class="home-dailies">
        {catalogue
          .filter(({ daily }) => daily)
          .map(({ name }) => (
            <a key={name} href={`#${name}?daily`}>
              <CardPicture name={name} />
              {isDone(name) && <Check class="home-tick" strokeWidth={4} />}
              <span class="unseen">Today's </span>
              {capitalised(name)}
              {isDone(name) && <span class="unseen">is done</span>}
            </a>
          ))}
      </div>
    </section>
  );
}
