import { itemAt } from "../../engine/lists.ts";
import { Subsets } from "../analysis/subsets.ts";
import { nameKey } from "../names.ts";
import { isDeterministic, noState, outputKind, type Row, type Table } from "../table.ts";

export interface Constant {
  /** Capitals, digits and underscores, beginning with a letter. */
  readonly id: string;
  /** As it is typed or printed. */
  readonly name: string;
}

export interface EventConstant extends Constant {
  /** Whether another event differs from it only in case. */
  readonly isExact: boolean;
}

export interface Case {
  readonly event: EventConstant;
  readonly to: string;
  readonly output: string | undefined;
}

export interface StateConstant extends Constant {
  readonly cases: readonly Case[];
  readonly output: string;
}

/** A deterministic machine in the terms of a program, whatever its language. */
export interface Plan {
  /** Safe inside any comment. */
  readonly title: string;
  /** The first is the start. */
  readonly states: readonly [StateConstant, ...StateConstant[]];
  readonly events: readonly EventConstant[];
  /** Where a missing transition leads. Without it, the state stays as it is. */
  readonly dead: string | undefined;
  readonly outputs: "mealy" | "moore" | undefined;
}

const longestId = 40;
const signNames = new Map(
  Object.entries({
    "+": "PLUS",
    "-": "MINUS",
    "*": "STAR",
    "/": "SLASH",
    ".": "DOT",
    ",": "COMMA",
    "=": "EQUALS",
    "(": "OPEN",
    ")": "CLOSE",
    "#": "HASH",
    [noState]: "DEAD",
  }),
);

const digitNames = "zero one two three four five six seven eight nine".split(" ");

function inWords(event: string): string {
  return /^\d$/.test(event) ? itemAt(digitNames, Number(event)) : event;
}

/** Distinct identifiers that look like the names. `prefix` goes before one that begins with a digit. */
function identifiers(names: readonly string[], prefix: string): string[] {
  // The programs' own name for no event.
  const taken = new Set(["UNKNOWN"]);
  return names.map((name, number) => {
    const letters = name.normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase();
    const words = letters.match(/[A-Z\d]+/g)?.join("_") ?? signNames.get(name) ?? String(number);
    let id = words.replace(/^(?=\d)/, prefix).slice(0, longestId);
    while (taken.has(id)) id += `_${number}`;
    taken.add(id);
    return id;
  });
}

/** A nondeterministic machine's sets of live states, named as `--run` prints them. */
function subsetRows(table: Table): Row[] {
  const subsets = new Subsets(table);
  const cells = subsets.explore();
  const { length } = table.events;
  return Array.from({ length: subsets.size }, (_, state) => ({
    name: subsets.label(state),
    final: subsets.accepts(state),
    targets: cells.slice(state * length, (state + 1) * length),
  }));
}

export function planOf(table: Table): Plan {
  const own = isDeterministic(table) ? table.rows : subsetRows(table);
  const hasDead =
    table.missing === "reject" &&
    own.some(({ targets }) => table.events.some((_, event) => targets[event] === undefined));
  const rows = hasDead ? [...own, { name: noState, final: false, targets: [] }] : own;
  const stateIds = identifiers(
    rows.map(({ name }) => name),
    "S",
  );
  const keys = table.events.map(nameKey);
  const events = identifiers(table.events.map(inWords), "E").map((id, event) => {
    const key = itemAt(keys, event);
    const isExact = keys.indexOf(key) !== keys.lastIndexOf(key);
    return { id, name: itemAt(table.events, event), isExact };
  });
  const states = rows.map(({ name, targets, outputs, output = "" }: Row, state) => ({
    id: itemAt(stateIds, state),
    name,
    output,
    cases: events.flatMap((event, number) => {
      const to = targets[number];
      if (typeof to !== "number") return [];
      return { event, to: itemAt(stateIds, to), output: outputs?.[number] };
    }),
  }));
  return {
    title: table.name.replace(/[^\w .:+|()-]/g, "_"),
    states: [itemAt(states, 0), ...states.slice(1)],
    events,
    dead: hasDead ? stateIds.at(-1) : undefined,
    outputs: outputKind(table),
  };
}

/** What a program's first comment says. */
export function headingOf({ title, outputs }: Plan): string[] {
  const printed = outputs ? "the state, and any output after a tab" : "the state after each";
  return [
    `The state machine "${title}".`,
    `It reads an event on each line, and prints ${printed}.`,
  ];
}

/** The states that have a Mealy output, each with only the cases that give one. */
export function withOutputs({ states }: Plan): StateConstant[] {
  return states
    .map((state) => ({ ...state, cases: state.cases.filter(({ output }) => output) }))
    .filter(({ cases }) => cases.length > 0);
}

export function fallbackRemark({ dead }: Plan): string {
  return dead ? "Any other event rejects, for good." : "Any other event leaves the state as it is.";
}

/** Lines that a program has only if something holds. */
export function when(holds: unknown, lines: string | readonly string[]): readonly string[] {
  if (!holds) return [];
  return typeof lines === "string" ? [lines] : lines;
}
