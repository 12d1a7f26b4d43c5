import { itemAt } from "../engine/lists.ts";
import { type Live, Simulation } from "./analysis/simulation.ts";
import { eventKeys } from "./event-keys.ts";
import { stringReader, type TapeSymbol } from "./strings.ts";
import type { Table } from "./table.ts";

export interface Step {
  readonly from: Live;
  readonly symbol: TapeSymbol;
  readonly to: Live;
  readonly output: string;
}

/** A machine that is being stepped through, an event at a time or along a whole string. */
export class Stepper {
  readonly table: Table;
  readonly simulation: Simulation;
  readonly keys: readonly (string | undefined)[];
  readonly symbolsOf: (line: string) => TapeSymbol[];
  /** The event that Enter fires, so that one without a key can be fired too. */
  chosen = 0;
  readonly #steps: Step[] = [];
  /** The whole string, while one is being read. */
  #string: readonly TapeSymbol[] | undefined;

  constructor(table: Table) {
    this.table = table;
    this.simulation = new Simulation(table);
    this.keys = eventKeys(table.events);
    this.symbolsOf = stringReader(table.events);
  }

  get steps(): readonly Step[] {
    return this.#steps;
  }

  get last(): Step | undefined {
    return this.#steps.at(-1);
  }

  get live(): Live {
    return this.last?.to ?? this.simulation.start;
  }

  get label(): string {
    return this.simulation.label(this.live);
  }

  get isAccepting(): boolean {
    return this.simulation.accepts(this.live);
  }

  get output(): string {
    return this.last?.output ?? this.simulation.stateOutput(this.live);
  }

  /** What the state does, if the machine is in just one and says so. */
  get about(): string | undefined {
    return this.live.length === 1 ? itemAt(this.table.rows, itemAt(this.live, 0)).about : undefined;
  }

  get hasString(): boolean {
    return this.#string !== undefined;
  }

  get isAtEnd(): boolean {
    return this.#string?.length === this.#steps.length;
  }

  /** What has been read, and then what is still to come. */
  get tape(): readonly TapeSymbol[] {
    return this.#string ?? this.#steps.map(({ symbol }) => symbol);
  }

  /** Puts a string on the tape, and goes back to the start. */
  load(line: string): void {
    this.#string = this.symbolsOf(line);
    this.restart();
  }

  /** Reads the string's next symbol, and says whether there was one. */
  advance(): boolean {
    const symbol = this.#string?.[this.#steps.length];
    if (symbol) this.#read(symbol);
    return symbol !== undefined;
  }

  /** Reads an event. Unless it is the string's next symbol, the rest of the string is dropped. */
  fire(event: number): void {
    if (this.#string?.[this.#steps.length]?.event !== event) this.#string = undefined;
    this.#read({ text: itemAt(this.table.events, event), event });
  }

  /** Moves the choice, going round at either end. */
  choose(by: number): void {
    const length = Math.max(1, this.table.events.length);
    this.chosen = (this.chosen + by + length) % length;
  }

  undo(): void {
    this.#steps.pop();
  }

  restart(): void {
    this.#steps.length = 0;
  }

  /** A symbol that the machine lacks leaves no state alive. */
  #read(symbol: TapeSymbol): void {
    const { live: from, simulation } = this;
    const { event } = symbol;
    const to = event === undefined ? [] : simulation.next(from, event);
    const output = event === undefined ? "" : simulation.output(from, event, to);
    this.chosen = event ?? this.chosen;
    this.#steps.push({ from, symbol, to, output });
  }
}
