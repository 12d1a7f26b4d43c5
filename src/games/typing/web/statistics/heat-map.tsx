import { Crosshair } from "lucide-preact";
import { useState } from "preact/hooks";
import { listed } from "../../../../text/phrases.ts";
import { LinkButton } from "../../../../ui/web/button.tsx";
import { OptionBar } from "../../../../ui/web/fields.tsx";
import { keyHeats } from "../../coach/heat.ts";
import { errorRate, type Tally, textOf, wordsAMinute } from "../../coach/tally.ts";
import { weaknesses } from "../../coach/weakness.ts";
import type { Key } from "../../keyboard/layout.ts";
import type { TypingStatistics } from "../../statistics/statistics.ts";
import { HeatLegend, Keyboard } from "../keyboard/keyboard.tsx";

const mostWeak = 5;

const speedOf = (tally: Tally) => (tally.timed > 0 ? `${Math.round(wordsAMinute(tally))}` : "–");
export const accuracyOf = (tally: Tally) => `${Math.round(100 * (1 - errorRate(tally)))}%`;

const measures = [
  { label: "Speed", value: "speed" },
  { label: "Accuracy", value: "accuracy" },
];

/** Without keys, the coach chooses them. */
export function drillAddress(keys?: string): string {
  return `#typing?mode=drill${keys === undefined ? "" : `&keys=${encodeURIComponent(keys)}`}`;
}

function WeakKeys({ weak }: { weak: readonly Tally[] }) {
  if (weak.length === 0) return <p class="quiet centred">No key stands out as weak.</p>;
  return (
    <table class="table typing-weak">
      <thead>
        <tr>
          <th>Weakest</th>
          <th class="number">Speed</th>
          <th class="number">Accuracy</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {weak.map((tally) => (
          <tr key={textOf(tally)}>
            <th scope="row">
              <kbd>{textOf(tally)}</kbd>
            </th>
            <td class="number">{speedOf(tally)}</td>
            <td class="number">{accuracyOf(tally)}</td>
            <td class="number">
              <a href={drillAddress(textOf(tally))} aria-label={`Drill ${textOf(tally)}`}>
                Drill
              </a>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function HeatMapCard({ layout, tallies }: TypingStatistics) {
  const [measure, setMeasure] = useState("speed");
  const heats = keyHeats(tallies);
  const weak = weaknesses(tallies).slice(0, mostWeak);
  const label = `Your keyboard. Weakest: ${listed(weak.map(textOf), "and") || "none"}.`;

  function note({ plain }: Key): string | undefined {
    const tally = heats.get(plain)?.tally;
    return tally && (measure === "speed" ? speedOf(tally) : accuracyOf(tally));
  }

  return (
    <section class="card stack">
      <div class="row statistics-heading">
        <div>
          <h2>Your keys</h2>
          <p class="quiet small">
            {heats.size > 0
              ? "Each is coloured against your own usual, by speed and slips together."
              : "Type a round here, and each key gets its colour. Imported results have no keys."}
          </p>
        </div>
        {heats.size > 0 && (
          <OptionBar
            label="Show"
            hideLabel
            options={measures}
            value={measure}
            onChange={setMeasure}
          />
        )}
      </div>
      <div class="typing-heat-map">
        <Keyboard {...{ layout, label, heats, note }} />
      </div>
      {heats.size > 0 && <HeatLegend />}
      {heats.size > 0 && <WeakKeys weak={weak} />}
      <div class="row centred">
        <LinkButton look="primary" icon={Crosshair} href={drillAddress()}>
          {weak.length > 0 ? "Drill your weak keys" : "Start a drill"}
        </LinkButton>
      </div>
    </section>
  );
}
