import { itemAt } from "../../engine/lists.ts";
import { symbolFinder } from "../names.ts";
import { stringReader } from "../strings.ts";
import { noState, stateName, type Table } from "../table.ts";

/** The states that a machine is in, in order. It is in none once it has rejected. */
export type Live = readonly number[];

/** Runs a machine of any kind by following all its live states at once. */
export class Simulation {
  readonly table: Table;
  readonly start: Live;
  /** The transitions followed so far. */
  work = 0;
  /** For each state, the last step that reached it: a set that never needs emptying. */
  readonly #reachedIn: Float64Array;
  #steps = 0;

  constructor(table: Table) {
    this.table = table;
    this.#reachedIn = new Float64Array(table.rows.length).fill(-1);
    this.start = this.#closed(this.#add([], [0]));
  }

  next(live: Live, event: number): Live {
    const { rows, missing } = this.table;
    this.#steps += 1;
    this.work += 1;
    const reached: number[] = [];
    for (const state of live) {
      const cell = itemAt(rows, state).targets[event];
      if (typeof cell === "object") this.#add(reached, cell);
      else if (cell !== undefined) this.#addOne(reached, cell);
      else if (missing === "stay") this.#addOne(reached, state);
    }
    return this.#closed(reached);
  }

  accepts(live: Live): boolean {
    return live.some((state) => itemAt(this.table.rows, state).final);
  }

  /** A Moore machine's output. Only a deterministic machine has outputs. */
  stateOutput([state]: Live): string {
    return state === undefined ? "" : (itemAt(this.table.rows, state).output ?? "");
  }

  /** What a step gives: a Mealy machine's output for it, or a Moore machine's where it ends. */
  output([state]: Live, event: number, after: Live): string {
    const own = state === undefined ? undefined : itemAt(this.table.rows, state).outputs?.[event];
    return own ?? this.stateOutput(after);
  }

  /** `q0`, `{q0,q1}` or `∅`. */
  label(live: Live): string {
    const names = live.map((state) => stateName(this.table, state));
    return names.length > 1 ? `{${names.join(",")}}` : (names[0] ?? noState);
  }

  #add(reached: number[], states: readonly number[]): number[] {
    for (const state of states) this.#addOne(reached, state);
    return reached;
  }

  #addOne(reached: number[], state: number): void {
    this.work += 1;
    if (this.#reachedIn[state] === this.#steps) return;
    this.#reachedIn[state] = this.#steps;
    reached.push(state);
  }

  #closed(reached: number[]): Live {
    // Most steps keep the order, and sorting even a short list costs more than the step.
    let isInOrder = true;
    let last = -1;
    // An array's loop also visits what is added during it.
    for (const state of reached) {
      const { epsilon } = itemAt(this.table.rows, state);
      if (epsilon) this.#add(reached, epsilon);
      isInOrder &&= last < state;
      last = state;
    }
    return isInOrder ? reached : reached.sort((one, other) => one - other);
  }
}

/** Tells whether a machine accepts a typed string, or some events. A symbol that it lacks rejects. */
export function acceptor(table: Table): (input: string | readonly string[]) => boolean {
  const simulation = new Simulation(table);
  const symbolsOf = stringReader(table.events);
  const find = symbolFinder(table.events);
  return (input) => {
    const events =
      typeof input === "string"
        ? symbolsOf(input).map(({ event }) => event)
        : input.map((name) => find(String(name)));
    let live = simulation.start;
    for (const event of events) {
      if (event === undefined) return false;
      live = simulation.next(live, event);
    }
    return simulation.accepts(live);
  };
}

/** The line that `--run` prints: the state, and any output after a tab. */
export function runLine(label: string, output: string): string {
  return output === "" ? label : `${label}\t${output}`;
}
