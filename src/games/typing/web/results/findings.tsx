import { count } from "../../../../text/phrases.ts";
import type { Slow } from "../../results/findings.ts";
import type { Results } from "../../results/results.ts";

const mostMissedShown = 16;

function Slowest({ title, items }: { title: string; items: readonly Slow[] }) {
  const longest = items[0]?.milliseconds ?? 0;
  if (items.length === 0) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ul class="slowest">
        {items.map(({ text, milliseconds }) => (
          <li key={text}>
            <kbd>{text}</kbd>
            <i style={{ scale: `${milliseconds / longest} 1` }} />
            {milliseconds} ms
          </li>
        ))}
      </ul>
    </div>
  );
}

function Progress({ figures, coaching }: Results) {
  const { average, today, weak = [] } = coaching ?? {};
  const gain = figures.wpm - (average?.wpm ?? 0);
  if (!average && !today && weak.length === 0) return null;
  return (
    <div>
      <h3>
        <a href="#stats/typing">Your progress</a>
      </h3>
      {average && (
        <p>
          <b class={gain < 0 ? "short" : "met"}>
            {Math.abs(gain).toFixed(1)} wpm {gain < 0 ? "below" : "above"}
          </b>{" "}
          the average of your last {count(average.rounds, "round")}
        </p>
      )}
      {weak.length > 0 && (
        <p>
          Weak keys:{" "}
          {weak.map((keys) => (
            <kbd key={keys}>{keys}</kbd>
          ))}
        </p>
      )}
      {today && (
        <label>
          Today: {Math.floor(Math.round(today.seconds) / 60)} of {count(today.goal, "minute")}
          <progress max={today.goal * 60} value={today.seconds} />
        </label>
      )}
    </div>
  );
}

/** What the round shows about the typist, and how it stands among their others. */
export function FindingsView({ results }: { results: Results }) {
  const { findings } = results;
  if (!findings) return null;
  const { missedWords, slowKeys, slowPairs } = findings;
  const slips = findings.slips.filter(({ amount }) => amount > 0);
  return (
    <div class="findings">
      <div>
        <h3>Missed words</h3>
        {missedWords.length === 0 ? (
          <p class="met">None. Every word was right.</p>
        ) : (
          <ul class="missed-words">
            {missedWords.slice(0, mostMissedShown).map((word) => (
              <li key={word} dir="auto">
                {word}
              </li>
            ))}
          </ul>
        )}
        {missedWords.length > mostMissedShown && (
          <p>and {missedWords.length - mostMissedShown} more</p>
        )}
        {slips.length > 0 && (
          <p class="quiet">
            Slips: {slips.map(({ kind, amount }) => `${kind} ×${amount}`).join(", ")}
          </p>
        )}
      </div>
      <Slowest title="Slowest keys" items={slowKeys} />
      <Slowest title="Slowest pairs" items={slowPairs} />
      <Progress {...results} />
    </div>
  );
}
