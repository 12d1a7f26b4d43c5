import { itemAt } from "../../engine/lists.ts";
import { grouped } from "../../text/phrases.ts";
import { mostEvents, mostStates, mostWork, refuseMachine } from "../limits.ts";
import type { Table } from "../table.ts";
import { type Live, Simulation } from "./simulation.ts";

/** A set of low states is a number with a bit for each, which is a much quicker key than a text. */
function keyOf(live: Live): string | number {
  let bits = 0;
  for (const state of live) {
    if (state >= 30) return live.join();
    bits |= 1 << state;
  }
  return bits;
}

/**
 * A machine's deterministic form, worked out only as far as it is asked for. Each set of live
 * states gets a number when it is first reached, and the start is 0.
 */
export class Subsets {
  readonly simulation: Simulation;
  readonly #sets: Live[] = [];
  readonly #numbers = new Map<string | number, number>();
  readonly #mostSets: number;

  constructor(table: Table, mostSets = mostStates) {
    this.#mostSets = mostSets;
    this.simulation = new Simulation(table);
    this.#numberOf(this.simulation.start);
  }

  get size(): number {
    return this.#sets.length;
  }

  live(state: number): Live {
    return itemAt(this.#sets, state);
  }

  label(state: number): string {
    return this.simulation.label(this.live(state));
  }

  accepts(state: number): boolean {
    return this.simulation.accepts(this.live(state));
  }

  /** An event that the machine lacks leads to the empty set. */
  next(state: number, event: number | undefined): number {
    const { simulation } = this;
    if (simulation.work > mostWork) {
      this.#refuse(`takes more than the limit of ${grouped(mostWork)} steps to work out.`);
    }
    return this.#numberOf(event === undefined ? [] : simulation.next(this.live(state), event));
  }

  output(state: number, event: number | undefined, next: number): string {
    if (event === undefined) return "";
    return this.simulation.output(this.live(state), event, this.live(next));
  }

  /** Works out all the rest. Gives the next state for each state and event, row after row. */
  explore(): number[] {
    const { length } = this.simulation.table.events;
    const cells: number[] = [];
    for (let state = 0; state < this.size; state++) {
      for (let event = 0; event < length; event++) cells.push(this.next(state, event));
    }
    return cells;
  }

  #numberOf(live: Live): number {
    const key = keyOf(live);
    const known = this.#numbers.get(key);
    if (known !== undefined) return known;
    // The empty set is not one of the user's states.
    if (live.length > 0 && this.size >= this.#mostSets + Number(this.#numbers.has(keyOf([])))) {
      this.#refuse(`is larger than the limit of ${grouped(this.#mostSets)} states.`);
    }
    this.#numbers.set(key, this.size);
    return this.#sets.push(live) - 1;
  }

  #refuse(cause: string): never {
    return refuseMachine(this.simulation.table.name, `its deterministic form ${cause}`);
  }
}

/** The same for a machine whose steps are asked for again and again. */
export class RememberedSubsets extends Subsets {
  readonly #steps = new Map<number, number>();

  override next(state: number, event: number | undefined): number {
    const step = state * (mostEvents + 1) + (event ?? mostEvents);
    const known = this.#steps.get(step);
    if (known !== undefined) return known;
    const next = super.next(state, event);
    this.#steps.set(step, next);
    return next;
  }
}
