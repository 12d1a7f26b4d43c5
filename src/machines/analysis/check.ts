import { itemAt } from "../../engine/lists.ts";
import {
  hasFinalState,
  outputKind,
  reachedFrom,
  stateName,
  successors,
  type Table,
} from "../table.ts";

export interface Findings {
  /** A fault: states to which no events lead from the start. */
  readonly unreachable: readonly string[];
  /** A fault: in a machine that neither accepts nor outputs, states that lead to no other. */
  readonly stuck: readonly string[];
  /** States that are not final and lead to no other, which an automaton may have on purpose. */
  readonly traps: readonly string[];
  /** Other states from which no final state can be reached. */
  readonly hopeless: readonly string[];
}

export function findingsOf(table: Table): Findings {
  const states = [...table.rows.keys()];
  const named = (holds: (state: number) => boolean) =>
    states.filter(holds).map((state) => stateName(table, state));
  const isFinal = (state: number) => itemAt(table.rows, state).final;
  const forward = table.rows.map(successors);
  const backward = states.map((): number[] => []);
  for (const [from, targets] of forward.entries()) {
    for (const to of targets) itemAt(backward, to).push(from);
  }
  const reached = reachedFrom([0], forward);
  const hopeful = reachedFrom(states.filter(isFinal), backward);
  const isClosed = (state: number) =>
    !isFinal(state) && itemAt(forward, state).every((to) => to === state);
  const accepts = hasFinalState(table);
  const mayTrap = accepts || outputKind(table) !== undefined;
  return {
    unreachable: named((state) => !reached.has(state)),
    stuck: mayTrap ? [] : named(isClosed),
    traps: mayTrap ? named(isClosed) : [],
    hopeless: accepts ? named((state) => !hopeful.has(state) && !isClosed(state)) : [],
  };
}
