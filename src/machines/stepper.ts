import { itemAt } from "../engine/lists.ts";
import { eventKeys } from "./event-keys.ts";
import { nextState, type Row, type Table } from "./table.ts";

export interface Step {
  readonly from: number;
  readonly event: number;
  readonly to: number;
}

/** A machine that is being stepped through by hand. */
export class Stepper {
  readonly table: Table;
  readonly keys: readonly (string | undefined)[];
  /** The event that Enter fires, so that one without a key can be fired too. */
  chosen = 0;
  readonly #steps: Step[] = [];

  constructor(table: Table) {
    this.table = table;
    this.keys = eventKeys(table.events);
  }

  get steps(): readonly Step[] {
    return this.#steps;
  }

  get last(): Step | undefined {
    return this.#steps.at(-1);
  }

  get state(): number {
    return this.last?.to ?? 0;
  }

  get row(): Row {
    return itemAt(this.table.rows, this.state);
  }

  fire(event: number): void {
    this.chosen = event;
    this.#steps.push({ from: this.state, event, to: nextState(this.table, this.state, event) });
  }

  /** Moves the choice, going round at either end. */
  choose(by: number): void {
    const { length } = this.table.events;
    this.chosen = (this.chosen + by + length) % length;
  }

  undo(): void {
    this.#steps.pop();
  }

  restart(): void {
    this.#steps.length = 0;
  }
}
