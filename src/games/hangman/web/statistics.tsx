import { capitalised, count, grouped } from "../../../text/phrases.ts";
import type { HangmanStatistics } from "../statistics.ts";
import { WordChips } from "./ending.tsx";

export function Statistics({ found }: { found: HangmanStatistics }) {
  const { bars, spelt, figures } = found;
  return (
    <>
      {bars.some(({ games }) => games > 0) && (
        <section class="card stack">
          <h2>Wins by their misses</h2>
          <dl class="hangman-bars">
            {bars.map(({ label, games, share, outcome }) => (
              <div key={label} class={outcome}>
                <dt>{capitalised(label)}</dt>
                <dd style={{ "--share": `${share}` }} data-empty={games === 0 || undefined}>
                  {grouped(games)}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      )}
      {spelt.of > 0 && (
        <section class="card stack">
          <h2>Spelling tests</h2>
          <p>
            You spelt {grouped(spelt.right)} of {count(spelt.of, "word")} rightly.
            <i class="hangman-meter" style={{ "--share": `${spelt.right / spelt.of}` }} />
          </p>
        </section>
      )}
      {figures.toPractise.length > 0 && (
        <section class="card stack">
          <h2>Words to practise</h2>
          <p class="quiet">A word stays here until you next get it right.</p>
          <WordChips words={figures.toPractise} label="Words to practise" />
        </section>
      )}
    </>
  );
}
