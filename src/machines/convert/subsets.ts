import { itemAt } from "../../engine/lists.ts";
import { count, grouped, listed } from "../../text/phrases.ts";
import { Subsets } from "../analysis/subsets.ts";
import { labelLines } from "../drawing/sketch.ts";
import { withDistinctNames } from "../formats/builder.ts";
import { isTooLong, mostStatesShown, mostStepsShown, refuseMachine } from "../limits.ts";
import {
  cellOf,
  hasFinalState,
  isDeterministic,
  noState,
  outputKind,
  type Row,
  stateName,
  statesIn,
  type Table,
  withoutUnreachable,
} from "../table.ts";
import type { Step, Work, Working } from "./working.ts";

/** `{q0,q1}`. A set too large for a name is given by its first state and its size. */
export function setName(table: Table, states: readonly number[]): string {
  const names = states.map((state) => stateName(table, state));
  const whole = names.length === 0 ? noState : `{${names.join(",")}}`;
  if (!isTooLong(whole)) return whole;
  return `{${[...itemAt(names, 0)].slice(0, 100).join("")} and ${names.length - 1} more}`;
}

/** Whether a machine's own states say more than sets of them would. */
export function keepsItsStates(table: Table): boolean {
  return isDeterministic(table) && (outputKind(table) !== undefined || !hasFinalState(table));
}

/** In an automaton the empty set is a state like any other, which makes the machine complete. */
function machineOf(subsets: Subsets, cells: readonly number[]): Table {
  const { table } = subsets.simulation;
  const { name, events } = table;
  const accepts = hasFinalState(table);
  const rows = Array.from(
    { length: subsets.size },
    (_, state): Row => ({
      name: setName(table, subsets.live(state)),
      final: subsets.accepts(state),
      targets: cells
        .slice(state * events.length, (state + 1) * events.length)
        .map((to) => (accepts || subsets.live(to).length > 0 ? to : undefined)),
    }),
  );
  return { name, events, rows: withDistinctNames(rows), missing: "reject" };
}

/** The subset construction, with each state named by its set. */
export function determinise(table: Table): Table {
  if (keepsItsStates(table)) return withoutUnreachable(table);
  const subsets = new Subsets(table);
  return withoutUnreachable(machineOf(subsets, subsets.explore()));
}

/** Where an event leads from some states, before any ε is followed. */
function directTargets({ rows, missing }: Table, states: readonly number[], event: number) {
  const stay = (state: number) => (missing === "stay" ? state : undefined);
  const targets = states.flatMap((state) =>
    statesIn(itemAt(rows, state).targets[event] ?? stay(state)),
  );
  return statesIn(cellOf(targets));
}

function firstStep({ simulation: { table, start } }: Subsets): Step {
  const set = setName(table, start);
  const why =
    start.length > 1 ? `, which is ${stateName(table, 0)} and all that ε leads to from there` : "";
  return { text: `Start with ${set}${why}.`, lit: [0], added: [0], sources: start };
}

function lastStep(table: Table, { rows }: Table): Step {
  const lit = [...rows.keys()].filter((state) => itemAt(rows, state).final);
  const finals = table.rows.filter(({ final }) => final).map(({ name }) => name);
  const which = `The final ones are those that hold ${listed(finals, "or")}`;
  const names = listed(
    lit.map((state) => itemAt(rows, state).name),
    "and",
  );
  const verdict = lit.length > 0 ? `${which}: ${names}.` : "None is final.";
  return {
    text: `No new set is left, and there ${rows.length === 1 ? "is" : "are"} ${count(rows.length, "state")}. ${verdict}`,
    lit,
  };
}

/** The subset construction, with a step for each set and symbol. */
export function* subsetWorking(table: Table): Work<Working> {
  if (keepsItsStates(table)) {
    refuseMachine(table.name, "it is deterministic already, so there are no sets to work out.");
  }
  const { events } = table;
  const subsets = new Subsets(table);
  const nameOf = (set: number) => setName(table, subsets.live(set));
  const steps = [firstStep(subsets)];
  const cells: number[] = [];
  for (let from = 0; from < subsets.size; from++) {
    const read = new Map<number, string[]>();
    for (const [event, symbol] of events.entries()) {
      const known = subsets.size;
      const to = subsets.next(from, event);
      cells.push(to);
      if (subsets.size > mostStatesShown || cells.length > mostStepsShown) {
        const limit = `${mostStatesShown} sets and ${grouped(mostStepsShown)} steps`;
        refuseMachine(
          table.name,
          `the subset construction is shown only up to the limit of ${limit}.`,
        );
      }
      read.set(to, [...(read.get(to) ?? []), symbol]);
      const sources = subsets.live(to);
      const direct = directTargets(table, subsets.live(from), event);
      const way = direct.length < sources.length ? `${setName(table, direct)}, and by ε to ` : "";
      const isNew = to >= known;
      steps.push({
        text: `On ${symbol}, ${nameOf(from)} leads to ${way}${nameOf(to)}${isNew ? ", which is new" : ""}.`,
        lit: [...new Set([from, to])],
        added: isNew ? [to] : [],
        arrows: [{ from, to, lines: labelLines(read.get(to) ?? []) }],
        sources,
      });
      yield;
    }
  }
  const board = machineOf(subsets, cells);
  const result = withoutUnreachable(board);
  return { board, steps: [...steps, lastStep(table, board)], result };
}
