import { Workflow } from "lucide-preact";
import { useState } from "preact/hooks";
import { type InspectedMachine, inspect, subjectOf } from "../../app/play/inspection.ts";
import type { Game } from "../../contract/game.ts";
import type { Match } from "../../engine/match.ts";
import { capitalised } from "../../text/phrases.ts";
import { IconButton } from "../../ui/web/button.tsx";
import { MachineDiagram } from "../../ui/web/machine-diagram.tsx";
import type { Action } from "../shell/screen.tsx";

export function inspectorAction(shown: boolean, show: (shown: boolean) => void): Action {
  return { label: "State machines", icon: Workflow, pressed: shown, run: () => show(!shown) };
}

/** Each state, with the names of the copies that are in it. */
function States({ machine, copies, current }: InspectedMachine) {
  return (
    <ul class="row inspector-states">
      {machine.states.map((state) => {
        const here = copies.flatMap((copy) => (copy.state === state && copy.subject) || []);
        return (
          <li key={state} aria-current={current.includes(state)}>
            {state}
            {here.length > 0 && <span>: {here.join(", ")}</span>}
          </li>
        );
      })}
    </ul>
  );
}

function MachinePanel({ inspected, alone }: { inspected: InspectedMachine; alone: boolean }) {
  const { machine, copies, current, about, last } = inspected;
  const [drawn, setDrawn] = useState(alone);
  const name = capitalised(machine.name.replace(".", " "));
  const counters = copies.flatMap((copy) => Object.entries(copy.counters ?? {}));
  return (
    <section class="inspector-machine" aria-label={name}>
      <h2>{name}</h2>
      <IconButton
        icon={Workflow}
        label={`Diagram of ${name}`}
        aria-pressed={drawn}
        onClick={() => setDrawn(!drawn)}
      />
      <States {...inspected} />
      {drawn && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, which the keyboard must be able to do
        <figure class="inspector-diagram" tabIndex={0}>
          <MachineDiagram machine={machine} state={current} last={last} />
        </figure>
      )}
      {about && <p class="quiet">{about}</p>}
      <p class="row inspector-counters">
        {counters.map(([label, value]) => (
          <span key={label}>
            {label} <b>{value}</b>
          </span>
        ))}
      </p>
    </section>
  );
}

/** The game's machines with their current states lit, and the last transitions. */
export function Inspector({ game, match }: { game: Game; match: Match }) {
  const { machines, latest } = inspect(game, match);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do
    <aside class="inspector card stack" aria-label="State machines" tabIndex={0}>
      {machines.map((inspected) => (
        <MachinePanel
          key={inspected.machine.name}
          inspected={inspected}
          alone={machines.length === 1}
        />
      ))}
      <section>
        <h2>Last transitions</h2>
        {latest.length === 0 && <p class="quiet">None yet.</p>}
        <ol class="inspector-history" aria-label="Last transitions">
          {latest.map((transition, age) => (
            <li key={age}>
              <b>{subjectOf(transition)}</b> {transition.from} → {transition.to}{" "}
              <span class="quiet">on {transition.event}</span>
            </li>
          ))}
        </ol>
      </section>
    </aside>
  );
}
