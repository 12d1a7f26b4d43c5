import { groupedBy, itemAt } from "../../engine/lists.ts";
import { count, grouped, listed } from "../../text/phrases.ts";
import { minimise } from "../analysis/minimise.ts";
import { linksOf } from "../drawing/sketch.ts";
import { withDistinctNames } from "../formats/builder.ts";
import { mostStatesShown, mostStepsShown, refuseMachine } from "../limits.ts";
import {
  hasGaps,
  isBare,
  isDeterministic,
  noState,
  outputKind,
  type Row,
  reachedFrom,
  stateName,
  statesIn,
  successors,
  type Table,
  withoutUnreachable,
  withStaysWritten,
} from "../table.ts";
import { subsetWorking } from "./subsets.ts";
import type { Step, Work, Working } from "./working.ts";

type Group = readonly number[];

function partedBy(states: Group, keyOf: (state: number) => unknown): Group[] {
  return [...groupedBy(states, keyOf).values()];
}

/** A deterministic machine with a transition everywhere, if need be into a new dead state. */
function completed(table: Table): Table {
  const written = withStaysWritten(table);
  if (!hasGaps(written)) return written;
  const dead: Row = { name: noState, final: false, targets: [] };
  const rows = withDistinctNames([...written.rows, dead]).map((row) => ({
    ...row,
    targets: table.events.map((_, event) => row.targets[event] ?? table.rows.length),
  }));
  return { ...written, rows };
}

/** Moore's algorithm on a complete machine, with one split in each step. */
class Splitting {
  groups: readonly Group[];
  readonly #board: Table;

  constructor(board: Table) {
    this.#board = board;
    this.groups = partedBy([...board.rows.keys()], (state) => {
      const { final, output = "", outputs } = itemAt(board.rows, state);
      return [final, output, ...board.events.map((_, event) => outputs?.[event] ?? "")].join("\n");
    });
  }

  name(group: Group): string {
    const names = group.map((state) => stateName(this.#board, state)).join(", ");
    // Braces round states that are sets themselves would be hard to read.
    return stateName(this.#board, 0).startsWith("{") ? `[${names}]` : `{${names}}`;
  }

  names(groups: readonly Group[]): string {
    return listed(
      groups.map((group) => this.name(group)),
      "and",
    );
  }

  *splits(): Work<Step[]> {
    const steps: Step[] = [];
    const groupOf = new Map(this.groups.flatMap((group) => group.map((state) => [state, group])));
    for (let before = 0; before < this.groups.length; ) {
      before = this.groups.length;
      for (const group of this.groups.filter(({ length }) => length > 1)) {
        const split = this.#splitOf(group, groupOf);
        yield;
        if (!split) continue;
        const { parts, text } = split;
        for (const part of parts) for (const state of part) groupOf.set(state, part);
        this.groups = this.groups.flatMap((one) => (one === group ? parts : [one]));
        steps.push({ text, lit: group, groups: this.groups });
      }
    }
    return steps;
  }

  #splitOf(group: Group, groupOf: ReadonlyMap<number, Group>) {
    for (const [event, symbol] of this.#board.events.entries()) {
      const into = (state: number) => groupOf.get(nextState(this.#board, state, event) ?? 0) ?? [];
      const parts = partedBy(group, into);
      if (parts.length === 1) continue;
      const ways = parts.map((part) => {
        const target = into(itemAt(part, 0));
        return `${this.name(part)} ${target === group ? "stays in the group" : `leads into ${this.name(target)}`}`;
      });
      return { parts, text: `On ${symbol}, ${this.name(group)} splits: ${listed(ways, "and")}.` };
    }
    return undefined;
  }
}

function nextState({ rows }: Table, state: number, event: number): number | undefined {
  return statesIn(itemAt(rows, state).targets[event])[0];
}

/** For each state of the board, the one that it becomes. The dead states become none. */
function standIns(board: Table, result: Table): Map<number, number> {
  const found = new Map([[0, 0]]);
  for (const [state, standIn] of found) {
    for (const event of board.events.keys()) {
      const [to, kept] = [nextState(board, state, event), nextState(result, standIn, event)];
      if (to !== undefined && kept !== undefined) found.set(to, kept);
    }
  }
  return found;
}

function unreachableSentence(table: Table): string[] {
  const reached = reachedFrom([0], table.rows.map(successors));
  const names = table.rows.filter((_, state) => !reached.has(state)).map(({ name }) => name);
  return names.length > 0 ? [`Leave out ${listed(names, "and")}, which cannot be reached.`] : [];
}

function openingStep(board: Table, sentences: readonly string[]): Step {
  return {
    text: sentences.join(" "),
    lit: [],
    added: [...board.rows.keys()],
    arrows: linksOf(board),
  };
}

function closingStep(splitting: Splitting, board: Table, result: Table): Step {
  const { groups } = splitting;
  const becomes = standIns(board, result);
  const fates = groups.flatMap((group) => {
    const state = becomes.get(itemAt(group, 0));
    if (state === undefined) return `${splitting.name(group)} is dead, and is left out`;
    const name = stateName(result, state);
    const isUnchanged = group.length === 1 && stateName(board, itemAt(group, 0)) === name;
    return isUnchanged ? [] : `${splitting.name(group)} becomes ${name}`;
  });
  const changes = fates.length > 0 ? `: ${fates.join("; ")}` : "";
  const size = `The smallest machine has ${count(result.rows.length, "state")}.`;
  return {
    text: `No symbol splits any group now, so each is one state${changes}. ${size}`,
    lit: groups.filter(({ length }) => length > 1).flat(),
    groups,
  };
}

/** Minimises by splitting groups of states, to the same machine as `minimise` gives. */
export function* minimalWorking(table: Table): Work<Working> {
  if (
    table.rows.length > mostStatesShown ||
    table.rows.length * table.events.length > mostStepsShown
  ) {
    const limit = `${mostStatesShown} states and ${grouped(mostStepsShown)} transitions`;
    refuseMachine(table.name, `minimising is shown only up to the limit of ${limit}.`);
  }
  const opening = unreachableSentence(table);
  const reached = withoutUnreachable(table);
  if (isBare(table)) {
    opening.push("With no final state and no outputs, every state that is reached counts.");
    return { board: reached, steps: [openingStep(reached, opening)], result: reached };
  }
  const source = isDeterministic(table) ? reached : (yield* subsetWorking(table)).result;
  if (source !== reached)
    opening.push(`The subset construction gives ${count(source.rows.length, "state")}.`);
  const board = completed(source);
  if (board.rows.length > source.rows.length) {
    opening.push(`Let every missing transition lead to a dead state, ${board.rows.at(-1)?.name}.`);
  }
  const splitting = new Splitting(board);
  const by = outputKind(table)
    ? "by their outputs and by whether they are final"
    : "by whether they are final";
  opening.push(`Group the states ${by}: ${splitting.names(splitting.groups)}.`);
  const first = { ...openingStep(board, opening), groups: splitting.groups };
  const splits = yield* splitting.splits();
  const result = minimise(table);
  return { board, steps: [first, ...splits, closingStep(splitting, board, result)], result };
}
