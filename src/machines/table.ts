import { itemAt } from "../engine/lists.ts";
import type { Machine } from "../engine/machine.ts";
import { isOneCharacter } from "./names.ts";

/** Where an event leads: to the state of that number, to several, or nowhere. */
export type Cell = number | readonly number[] | undefined;

/** What an event does in a state that has no transition for it. */
export type Missing = "stay" | "reject";

/** In JFLAP's pixels, with y growing downward. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Row {
  readonly name: string;
  readonly final: boolean;
  /** A cell for each event. It may stop short of the last. */
  readonly targets: readonly Cell[];
  /** The states that are reached without reading anything. */
  readonly epsilon?: readonly number[];
  /** A Mealy machine's output for each event that has one. */
  readonly outputs?: readonly (string | undefined)[];
  /** A Moore machine's output in this state. */
  readonly output?: string;
  /** What the state does, in a line. */
  readonly about?: string;
  /** Where the state's centre is drawn. */
  readonly place?: Point;
}

/** A machine with its states and events numbered, as the tools read it. State 0 is the start. */
export interface Table {
  readonly name: string;
  readonly events: readonly string[];
  readonly rows: readonly Row[];
  readonly missing: Missing;
}

export const emptyString = "ε";
export const noState = "∅";

export function tableOf({ name, states, events, final, about, target }: Machine): Table {
  const rows = states.map((state) => ({
    name: state,
    final: final.includes(state),
    targets: events.map((event) => {
      const to = target(state, event);
      return to === undefined ? undefined : states.indexOf(to);
    }),
    ...(about && Object.hasOwn(about, state) && { about: about[state] }),
  }));
  return { name, events, rows, missing: "stay" };
}

export function stateName({ rows }: Table, state: number): string {
  return itemAt(rows, state).name;
}

/** A state as the State column writes it. */
export function markedName({ name, final }: Row): string {
  return final ? `${name}*` : name;
}

export function statesIn(cell: Cell): readonly number[] {
  if (cell === undefined) return [];
  return typeof cell === "number" ? [cell] : cell;
}

/** The cell that leads to some states, each once and in order. */
export function cellOf(states: readonly number[]): Cell {
  if (states.length < 2) return states[0];
  const distinct = [...new Set(states)].sort((one, other) => one - other);
  return distinct.length === 1 ? distinct[0] : distinct;
}

export function isDeterministic({ rows }: Pick<Table, "rows">): boolean {
  return rows.every(
    ({ targets, epsilon }) => !epsilon && targets.every((cell) => typeof cell !== "object"),
  );
}

export function hasFinalState({ rows }: Pick<Table, "rows">): boolean {
  return rows.some(({ final }) => final);
}

export function outputKind({ rows }: Table): "mealy" | "moore" | undefined {
  if (rows.some(({ output }) => output !== undefined)) return "moore";
  return rows.some(({ outputs }) => outputs !== undefined) ? "mealy" : undefined;
}

/** A machine as automata theory has them, in which a missing transition rejects. */
export function isAutomaton(table: Pick<Table, "events" | "rows">): boolean {
  return !isDeterministic(table) || (hasFinalState(table) && table.events.every(isOneCharacter));
}

/** With no final state and no outputs, all that a machine shows is the state that it is in. */
export function isBare(table: Table): boolean {
  return !hasFinalState(table) && outputKind(table) === undefined;
}

/** The states to which a state has a transition, each once. */
export function successors({ targets, epsilon = [] }: Row): number[] {
  return [...new Set([...targets.flat(), ...epsilon])].filter((to) => to !== undefined);
}

/** The states that can be reached from some others, nearest first. */
export function reachedFrom(
  starts: Iterable<number>,
  neighbours: readonly (readonly number[])[],
): Set<number> {
  // A set's loop also visits what is added during it.
  const reached = new Set(starts);
  for (const state of reached) {
    for (const to of itemAt(neighbours, state)) reached.add(to);
  }
  return reached;
}

/** A row whose transitions lead to the states' new numbers. */
export function renumbered(row: Row, numberOf: (state: number) => number): Row {
  return {
    ...row,
    targets: row.targets.map((cell) => cellOf(statesIn(cell).map(numberOf))),
    ...(row.epsilon && { epsilon: row.epsilon.map(numberOf) }),
  };
}

export function withoutUnreachable(table: Table): Table {
  const reached = reachedFrom([0], table.rows.map(successors));
  const kept = [...table.rows.keys()].filter((state) => reached.has(state));
  const numbers = new Map(kept.map((state, number) => [state, number]));
  const numberOf = (state: number) => numbers.get(state) ?? state;
  return { ...table, rows: kept.map((state) => renumbered(itemAt(table.rows, state), numberOf)) };
}

/** Whether any transition is missing, so that `missing` matters. */
export function hasGaps({ events, rows }: Table): boolean {
  return rows.some(({ targets }) => events.some((_, event) => targets[event] === undefined));
}

/** The same machine for a form in which a missing transition rejects. */
export function withStaysWritten(table: Table): Table {
  if (table.missing === "reject") return table;
  const rows = table.rows.map((row, state) => ({
    ...row,
    targets: table.events.map((_, event) => row.targets[event] ?? state),
  }));
  return { ...table, rows, missing: "reject" };
}
