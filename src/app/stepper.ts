import type { Command, Controller } from "../contract/controller.ts";
import { itemAt } from "../engine/lists.ts";
import { type Live, Simulation } from "../machines/analysis/simulation.ts";
import type { SwitchLine } from "../machines/code/c.ts";
import { eventKeys } from "../machines/event-keys.ts";
import { symbolFinder } from "../machines/names.ts";
import { stringReader, type TapeSymbol } from "../machines/strings.ts";
import { hasFinalState, statesIn, type Table } from "../machines/table.ts";

export interface Step {
  readonly from: Live;
  readonly symbol: TapeSymbol;
  readonly to: Live;
  readonly output: string;
}

export type StepperIntent =
  /** Puts a string on the tape, and goes back to the start. */
  | { readonly type: "load"; readonly line: string }
  | { readonly type: "forward" | "back" | "restart" }
  /** To where so many symbols have been read. */
  | { readonly type: "go"; readonly position: number }
  | { readonly type: "fire"; readonly event: number }
  /** Along the string if there is one, and otherwise among the events. */
  | { readonly type: "sideways"; readonly by: 1 | -1 }
  /** Reads the string's next symbol, or else the chosen event. */
  | { readonly type: "confirm" };

export interface StepperModel {
  readonly live: Live;
  /** The arrows of the last step, with the ε arrows that followed it. */
  readonly taken: readonly { readonly from: number; readonly to: number }[];
  readonly tape: readonly { readonly text: string; readonly output: string }[];
  /** How many symbols have been read. */
  readonly position: number;
  readonly hasString: boolean;
  readonly verdict: "accepted" | "rejected" | undefined;
  /** The last step, in words. */
  readonly sentence: string;
}

/** A machine that is being stepped through, an event at a time or along a whole string. */
export class Stepper implements Controller<StepperModel, StepperIntent> {
  readonly table: Table;
  readonly simulation: Simulation;
  readonly keys: readonly (string | undefined)[];
  readonly symbolsOf: (line: string) => TapeSymbol[];
  #chosen = 0;
  readonly #steps: Step[] = [];
  /** The whole string, while one is being read. */
  #string: readonly TapeSymbol[] | undefined;

  constructor(table: Table) {
    this.table = table;
    this.simulation = new Simulation(table);
    this.keys = eventKeys(table.events);
    this.symbolsOf = stringReader(table.events);
  }

  /** The event that Enter fires, so that one without a key can be fired too. */
  get chosen(): number {
    return this.#chosen;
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

  model(): StepperModel {
    const { live, hasString, steps } = this;
    const verdict = this.isAccepting ? "accepted" : "rejected";
    return {
      live,
      taken: this.#taken(),
      tape: this.tape.map(({ text }, at) => ({ text, output: steps[at]?.output ?? "" })),
      position: steps.length,
      hasString,
      verdict: this.isAtEnd && hasFinalState(this.table) ? verdict : undefined,
      sentence: this.#sentence(),
    };
  }

  commands(): Command<StepperIntent>[] {
    const behind: Command<StepperIntent>[] = [
      { label: "To the start", intent: { type: "restart" } },
      { label: "Step back", intent: { type: "back" } },
    ];
    const ahead: Command<StepperIntent>[] = [
      { label: "Step", intent: { type: "forward" }, primary: true },
      { label: "To the end", intent: { type: "go", position: this.tape.length } },
    ];
    return [...(this.last ? behind : []), ...(this.hasString && !this.isAtEnd ? ahead : [])];
  }

  send(intent: StepperIntent): void {
    const position = this.#steps.length;
    switch (intent.type) {
      case "load":
        this.#string = this.symbolsOf(intent.line);
        this.#go(0);
        break;
      case "restart":
        this.#go(0);
        break;
      case "forward":
      case "back":
        this.#go(position + (intent.type === "back" ? -1 : 1));
        break;
      case "go":
        this.#go(intent.position);
        break;
      case "fire":
        this.#fire(intent.event);
        break;
      case "sideways":
        if (this.hasString) this.#go(position + intent.by);
        else this.#choose(intent.by);
        break;
      case "confirm":
        if (this.hasString) this.#go(position + 1);
        else if (this.table.events.length > 0) this.#fire(this.#chosen);
    }
  }

  /** The same tape, read as far, on a machine that has been edited. */
  movedTo(table: Table): Stepper {
    const moved = new Stepper(table);
    const find = symbolFinder(table.events);
    moved.#string = this.tape.map(({ text }) => ({ text, event: find(text) }));
    moved.#go(this.#steps.length);
    if (!this.hasString) moved.#string = undefined;
    return moved;
  }

  /** Among the lines of a `switch`: the current state's `case`, and the last step's. -1 is none. */
  casesIn(lines: readonly SwitchLine[]): { current: number; taken: number } {
    const { label, last } = this;
    const before = last && this.simulation.label(last.from);
    const event = this.table.events[last?.symbol.event ?? -1];
    return {
      current: lines.findIndex(({ state }) => state === label),
      taken: lines.findIndex(
        (line) => event !== undefined && line.state === before && line.event === event,
      ),
    };
  }

  #go(position: number): void {
    const read = this.#steps.length;
    if (position < read) this.#steps.length = Math.max(0, position);
    else for (const symbol of this.#string?.slice(read, position) ?? []) this.#read(symbol);
  }

  /** Unless the event is the string's next symbol, the rest of the string is dropped. */
  #fire(event: number): void {
    if (this.#string?.[this.#steps.length]?.event !== event) this.#string = undefined;
    this.#read({ text: itemAt(this.table.events, event), event });
  }

  /** Moves the choice, going round at either end. */
  #choose(by: number): void {
    const length = Math.max(1, this.table.events.length);
    this.#chosen = (this.#chosen + by + length) % length;
  }

  #taken(): StepperModel["taken"] {
    const { last, live } = this;
    const row = (state: number) => itemAt(this.table.rows, state);
    const event = last?.symbol.event ?? -1;
    return [
      ...(last?.from ?? []).flatMap((from) =>
        statesIn(row(from).targets[event]).map((to) => ({ from, to })),
      ),
      ...live.flatMap((from) => (row(from).epsilon ?? []).map((to) => ({ from, to }))),
    ];
  }

  #sentence(): string {
    const { last, label, output } = this;
    const ending = output === "" ? "." : `, and the output is ${output}.`;
    if (!last) return `It starts in ${label}${ending}`;
    const { text, event } = last.symbol;
    const before = this.simulation.label(last.from);
    if (last.from.length === 0) return "No state is left.";
    if (event === undefined) return `${text} is not in the alphabet, so no state is left.`;
    if (last.to.length === 0) return `${before} has no arrow for ${text}, so no state is left.`;
    return `On ${text}, ${before} ${before === label ? "stays" : `goes to ${label}`}${ending}`;
  }

  /** A symbol that the machine lacks leaves no state alive. */
  #read(symbol: TapeSymbol): void {
    const { live: from, simulation } = this;
    const { event } = symbol;
    const to = event === undefined ? [] : simulation.next(from, event);
    const output = event === undefined ? "" : simulation.output(from, event, to);
    this.#chosen = event ?? this.#chosen;
    this.#steps.push({ from, symbol, to, output });
  }
}
