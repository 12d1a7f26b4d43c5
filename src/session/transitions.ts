import { isTransition, type Transition } from "../engine/machine.ts";
import type { GameEvent } from "../engine/rules.ts";

function describe({ machine, subject, from, event, to }: Transition): string {
  return `[${machine}${subject === undefined ? "" : ` ${subject}`}] ${from} --${event}--> ${to}`;
}

/** The inspector of plain mode: a line for each transition. */
export function transitionLines(events: readonly GameEvent[]): string[] {
  return events.filter(isTransition).map(describe);
}
