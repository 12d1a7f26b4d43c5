import { itemAt } from "../../engine/lists.ts";
import { quoted } from "../../text/phrases.ts";
import {
  isTooLong,
  mostEvents,
  mostStates,
  refuseMachine,
  tooLongName,
  tooManyEvents,
  tooManyStates,
} from "../limits.ts";
import { isOneCharacter, tidyName } from "../names.ts";
import {
  cellOf,
  type Missing,
  outputKind,
  type Point,
  type Row,
  renumbered,
  type Table,
} from "../table.ts";

/** A machine as a reader gives it, before it is named. */
export interface Unnamed extends Omit<Table, "name"> {
  /** Whether the text itself says what a missing transition does. If not, `missing` is its form's habit. */
  readonly statesMissing?: boolean;
}

export interface DraftState {
  name: string;
  final: boolean;
  output?: string;
  about?: string;
  place?: Point;
}

interface DraftTransition {
  readonly from: number;
  /** Undefined for ε. */
  readonly event: string | undefined;
  readonly to: number;
  readonly output: string;
}

/** A drawing may give two states one name. The second becomes `name#2`. */
export function withDistinctNames(rows: readonly Row[]): Row[] {
  const declared = new Set(rows.map(({ name }) => name));
  const copies = new Map<string, number>();
  return rows.map((row) => {
    let copy = (copies.get(row.name) ?? 0) + 1;
    while (copy > 1 && declared.has(`${row.name}#${copy}`)) copy += 1;
    copies.set(row.name, copy);
    return copy === 1 ? row : { ...row, name: `${row.name}#${copy}` };
  });
}

/** Puts the start first. Several starts get one new state before them, which leads to each by ε. */
export function withStartFirst(rows: readonly Row[], starts: readonly number[]): readonly Row[] {
  const [start = 0, ...others] = new Set(starts);
  if (start === 0 && others.length === 0) return rows;
  const moved = (state: number) => {
    if (others.length > 0 || state < start) return state + 1;
    return state === start ? 0 : state;
  };
  const shifted = rows.map((row) => renumbered(row, moved));
  if (others.length === 0) return [itemAt(shifted, start), ...shifted.toSpliced(start, 1)];
  const epsilon = [start, ...others].map(moved);
  return withDistinctNames([{ name: "start", final: false, targets: [], epsilon }, ...shifted]);
}

/** Refuses outputs that would not follow from the input alone. */
export function checkOutputs(machine: Unnamed, source: string): void {
  const { rows, events } = machine;
  const kind = outputKind({ name: source, ...machine });
  if (kind === "moore" && rows.some(({ outputs }) => outputs)) {
    refuseMachine(source, "it has outputs both in states (Moore) and on transitions (Mealy).");
  }
  for (const { name, targets, epsilon } of kind ? rows : []) {
    const event = epsilon ? "ε" : events[targets.findIndex((cell) => typeof cell === "object")];
    if (event !== undefined) refuseChoice(source, name, event);
  }
}

function refuseChoice(source: string, state: string, event: string): never {
  const where = `${quoted(state)} has a choice on ${quoted(event)}`;
  return refuseMachine(
    source,
    `a nondeterministic machine with outputs is not supported: ${where}.`,
  );
}

/** Gathers a machine from states and transitions that come in any order. */
export class Builder {
  readonly states: DraftState[] = [];
  readonly starts: number[] = [];
  /** The line that is being read, for messages. */
  line: number | undefined;
  readonly #source: string;
  readonly #numbers = new Map<string, number>();
  readonly #events = new Set<string>();
  readonly #transitions: DraftTransition[] = [];

  constructor(source: string) {
    this.#source = source;
  }

  refuse(cause: string): never {
    return refuseMachine(this.#source, cause, this.line);
  }

  /** The number of the state with an id, which is added if it is new. */
  state(id: string, name = id): number {
    const known = this.#numbers.get(id);
    if (known !== undefined) return known;
    if (this.states.length === mostStates) this.refuse(tooManyStates);
    this.#numbers.set(id, this.states.length);
    return this.states.push({ name, final: false }) - 1;
  }

  draft(state: number): DraftState {
    return itemAt(this.states, state);
  }

  event(name: string): void {
    if (this.#events.has(name)) return;
    if (this.#events.size === mostEvents) this.refuse(tooManyEvents);
    this.#events.add(this.#checked(name));
  }

  transition(from: number, event: string | undefined, to: number, output = ""): void {
    if (event !== undefined) this.event(event);
    this.#transitions.push({ from, event, to, output: this.#checked(output) });
  }

  finish(missing: Missing): Unnamed {
    this.line = undefined;
    if (this.states.length === 0) this.refuse("it has no states.");
    const events = [...this.#events];
    if (events.every(isOneCharacter)) events.sort();
    const rows = withDistinctNames(this.#rows(events));
    const machine = { events, rows: withStartFirst(rows, this.starts), missing };
    checkOutputs(machine, this.#source);
    return machine;
  }

  #checked(name: string): string {
    return isTooLong(name) ? this.refuse(tooLongName) : name;
  }

  #rows(events: readonly string[]): Row[] {
    const numbers = new Map(events.map((event, number) => [event, number]));
    const leaving = this.states.map((): DraftTransition[] => []);
    for (const transition of this.#transitions) itemAt(leaving, transition.from).push(transition);
    return this.states.map((draft, state) => {
      const name = this.#checked(tidyName(draft.name)) || `q${state}`;
      const targets: number[][] = [];
      const epsilon = new Set<number>();
      const outputs: string[] = [];
      for (const { event, to, output } of itemAt(leaving, state)) {
        const number = event === undefined ? undefined : numbers.get(event);
        const rival = number !== undefined && targets[number] && (outputs[number] ?? "") !== output;
        if (rival || (number === undefined && output))
          refuseChoice(this.#source, name, event ?? "ε");
        if (number === undefined) epsilon.add(to);
        else {
          targets[number] ??= [];
          targets[number].push(to);
          if (output !== "") outputs[number] = output;
        }
      }
      epsilon.delete(state);
      // Rows that begin with a spread each get a shape of their own, which slows all that reads them.
      return Object.assign(
        {},
        draft,
        { name, targets: targets.map(cellOf) },
        epsilon.size > 0 ? { epsilon: [...epsilon] } : {},
        outputs.length > 0 ? { outputs } : {},
      );
    });
  }
}
