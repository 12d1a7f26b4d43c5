import { Workflow } from "lucide-preact";
import type { Game } from "../../contract/game.ts";
import { isTransition } from "../../engine/machine.ts";
import type { Match } from "../../engine/match.ts";
import type { Action } from "../shell/screen.tsx";

export function inspectorAction(shown: boolean, show: (shown: boolean) => void): Action {
  return { label: "State machines", icon: Workflow, pressed: shown, run: () => show(!shown) };
}

/** The game's machines, with each current state lit. */
export function Inspector({ game, match }: { game: Game; match: Match }) {
  const latest = match.events.slice(-2000).filter(isTransition).slice(-6).reverse();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do
    <aside class="inspector card stack" aria-label="State machines" tabIndex={0}>
      {game.inspect(match.view).map(({ machine, subject, state }) => (
        <section key={machine.name + subject}>
          <h2>{subject ?? machine.name}</h2>
          <p class="row">
            {machine.states.map((each) => (
              <span key={each} class="inspector-state" aria-current={each === state}>
                {each}
              </span>
            ))}
          </p>
        </section>
      ))}
      <ol aria-label="Last transitions">
        {latest.map(({ from, event, to }, age) => (
          <li key={age}>
            {event}: {from} → {to}
          </li>
        ))}
      </ol>
    </aside>
  );
}
