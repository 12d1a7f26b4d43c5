import { Crosshair } from "lucide-preact";
import { useState } from "preact/hooks";
import { grouped } from "../../../../text/phrases.ts";
import { Button, LinkButton } from "../../../../ui/web/button.tsx";
import { Chart } from "../../../../ui/web/chart.tsx";
import { keyHeats } from "../../coach/heat.ts";
import { isSmallLetter, speedsOf, type Trend } from "../../coach/trends.ts";
import type { TypingStatistics } from "../../statistics/statistics.ts";
import { accuracyOf, drillAddress } from "./heat-map.tsx";
import { Change, Sparkline } from "./sparkline.tsx";

function lettersFirst(one: Trend, other: Trend): number {
  return (
    Number(isSmallLetter(other)) - Number(isSmallLetter(one)) || (one.key < other.key ? -1 : 1)
  );
}

/** Each key's speed from when it was first typed until now. */
export function KeyTrendsCard({ trends, tallies }: TypingStatistics) {
  const known = trends.filter(({ points }) => points.length > 1);
  // The most typed key has the longest story.
  const [chosen = known[0], choose] = useState<Trend>();
  if (trends.length === 0) return null;
  const tally = chosen && keyHeats(tallies).get(chosen.key)?.tally;
  return (
    <section class="card stack">
      <div>
        <h2>Key by key</h2>
        <p class="quiet small">
          {chosen
            ? "Words a minute, and the change since you began."
            : "A few more rounds will show how each key improves."}
        </p>
      </div>
      {chosen && (
        <>
          <div class="typing-tiles">
            {known.toSorted(lettersFirst).map((trend) => {
              const speeds = speedsOf(trend);
              return (
                <Button
                  key={trend.key}
                  aria-pressed={trend === chosen}
                  onClick={() => choose(trend)}
                >
                  <b class="typing-tile-key">{trend.key}</b>
                  <span class="small">
                    {Math.round(speeds.at(-1) ?? 0)} <Change speeds={speeds} />
                  </span>
                  <Sparkline speeds={speeds} />
                </Button>
              );
            })}
          </div>
          <div class="row statistics-heading">
            <h3>
              The key <kbd>{chosen.key}</kbd>
              {tally && <span class="quiet"> is right {accuracyOf(tally)} of the time</span>}
            </h3>
            <LinkButton icon={Crosshair} href={drillAddress(chosen.key)}>
              Drill this key
            </LinkButton>
          </div>
          <Chart
            key={chosen.key}
            title={`The speed of ${chosen.key} over time`}
            height={160}
            labels={chosen.points.map((_, index) =>
              index === 0 ? "First presses" : `After ${grouped(index * chosen.span)}+`,
            )}
            series={[{ name: "Words a minute", kind: "line", values: speedsOf(chosen) }]}
          />
        </>
      )}
    </section>
  );
}
