import { itemAt } from "../../engine/lists.ts";
import type { Table } from "../table.ts";

export interface Faults {
  /** States to which no events lead from the start. */
  readonly unreachable: readonly string[];
  /** States that are not final, and from which no event leads to another state. */
  readonly stuck: readonly string[];
}

export function faultsOf({ rows }: Table): Faults {
  // A set's loop also visits what is added during it.
  const reached = new Set([0]);
  for (const state of reached) {
    for (const to of itemAt(rows, state).targets) reached.add(to ?? state);
  }
  const unreachable = rows.filter((_, state) => !reached.has(state));
  const stuck = rows.filter(
    ({ final, targets }, state) => !final && targets.every((to) => (to ?? state) === state),
  );
  return { unreachable: unreachable.map(({ name }) => name), stuck: stuck.map(({ name }) => name) };
}
