import { itemAt } from "../../engine/lists.ts";
import { type Link, type Sketch, stateText } from "../drawing/sketch.ts";
import type { Table } from "../table.ts";

export { finish, type Work } from "../work.ts";

/** One step of a conversion. Its numbers are rows of the working's board. */
export interface Step {
  /** What is done, as a textbook would say it. */
  readonly text: string;
  /** The states that the step is about. */
  readonly lit: readonly number[];
  readonly added?: readonly number[];
  /** Each takes the place of any arrow that joined the same states before. */
  readonly arrows?: readonly Link[];
  readonly removed?: number;
  /** In minimising: the states that nothing has told apart so far. */
  readonly groups?: readonly (readonly number[])[];
  /** In the subset construction: the original machine's states in the set that is reached. */
  readonly sources?: readonly number[];
}

export interface Working {
  /** Every state that the steps draw, so that it can be laid out once. */
  readonly board: Table;
  readonly steps: readonly Step[];
  readonly result: Table;
}

/** The diagram after a step, on a board whose states have places. */
export function sketchAt(board: Table, steps: readonly Step[], index: number): Sketch {
  const shown = new Set<number>();
  const links = new Map<string, Link>();
  for (const { added = [], arrows = [], removed } of steps.slice(0, index + 1)) {
    for (const state of added) shown.add(state);
    for (const link of arrows) links.set(`${link.from} ${link.to}`, link);
    if (removed !== undefined) shown.delete(removed);
  }
  const states = [...shown].map((id) => {
    const row = itemAt(board.rows, id);
    return { id, text: stateText(row), place: row.place ?? { x: 0, y: 0 }, final: row.final };
  });
  return {
    states,
    links: [...links.values()].filter(({ from, to }) => shown.has(from) && shown.has(to)),
    start: shown.has(0) ? 0 : undefined,
  };
}
