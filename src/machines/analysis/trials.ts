import { itemAt } from "../../engine/lists.ts";
import { grouped } from "../../text/phrases.ts";
import { refuseMachine } from "../limits.ts";
import type { Table } from "../table.ts";
import { runLine } from "./simulation.ts";
import { Subsets } from "./subsets.ts";

const mostTransitions = 2000;

/** Some events to give a program, and the line that it should print for each. */
export interface Trial {
  readonly events: readonly string[];
  readonly lines: readonly string[];
}

/** A few events whose printed lines tell a state from every other that they can. At least one. */
function tellingEvents(state: number, printed: readonly (readonly string[])[]): number[] {
  const own = itemAt(printed, state);
  const chosen: number[] = [];
  for (let alike = printed; ; ) {
    const left = own.map((line, event) => alike.filter((other) => other[event] === line));
    const fewest = Math.min(...left.map(({ length }) => length));
    if (fewest >= alike.length) return chosen.length > 0 ? chosen : [0];
    const event = left.findIndex(({ length }) => length === fewest);
    chosen.push(event);
    alike = itemAt(left, event);
  }
}

/**
 * Sequences that take every transition and then make sure of the state that it led to, since a
 * program can print one state and go to another. They come shortest first and include all their
 * own beginnings, so the first that fails is a shortest.
 */
export function trialsOf(table: Table): Trial[] {
  const { events } = table;
  const subsets = new Subsets(table);
  const cells = subsets.explore();
  if (cells.length > mostTransitions) {
    const limit = grouped(mostTransitions);
    refuseMachine(table.name, `a program is checked only up to the limit of ${limit} transitions.`);
  }
  const next = (state: number, event: number) => itemAt(cells, state * events.length + event);
  const printed = Array.from({ length: subsets.size }, (_, state) =>
    events.map((_, event) => {
      const to = next(state, event);
      return runLine(subsets.label(to), subsets.output(state, event, to));
    }),
  );
  const telling = printed.map((_, state) => tellingEvents(state, printed));
  const extended = (trial: Trial, state: number, event: number): Trial => ({
    events: [...trial.events, itemAt(events, event)],
    lines: [...trial.lines, itemAt(itemAt(printed, state), event)],
  });

  const empty: Trial = { events: [], lines: [] };
  const trials = [empty];
  const shortestTo = new Map([[0, empty]]);
  for (const [state, way] of shortestTo) {
    for (const event of events.keys()) {
      const [trial, to] = [extended(way, state, event), next(state, event)];
      trials.push(trial);
      // A state's first way in is followed by every event anyway.
      if (!shortestTo.has(to)) shortestTo.set(to, trial);
      else trials.push(...itemAt(telling, to).map((probe) => extended(trial, to, probe)));
    }
  }
  return trials.sort((one, other) => one.events.length - other.events.length);
}
