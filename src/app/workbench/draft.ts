// A machine as it is being drawn. Unlike a Table it may be unfinished, and its states keep their ids.
import { groupedBy, itemAt } from "../../engine/lists.ts";
import { clamp } from "../../engine/numbers.ts";
import { withPlaces } from "../../machines/drawing/layout.ts";
import {
  isDrawable,
  type Link,
  labelLines,
  type Sketch,
  stateText,
} from "../../machines/drawing/sketch.ts";
import { Builder } from "../../machines/formats/builder.ts";
import { mostArrowsDrawn, mostStatesDrawn } from "../../machines/limits.ts";
import { isOneCharacter } from "../../machines/names.ts";
import {
  emptyString,
  type Missing,
  type Point,
  statesIn,
  type Table,
} from "../../machines/table.ts";
import { attempt, type Outcome } from "./outcome.ts";

export interface State {
  readonly id: number;
  readonly name: string;
  readonly place: Point;
  readonly final: boolean;
  readonly output?: string | undefined;
  readonly about?: string | undefined;
}

export interface Reading {
  /** Undefined for ε. */
  readonly event: string | undefined;
  readonly output: string;
}

export interface Ends {
  readonly from: number;
  readonly to: number;
}

export type Transition = Ends & Reading;

export interface Draft {
  readonly states: readonly State[];
  readonly transitions: readonly Transition[];
  readonly start: number | undefined;
  /** Symbols that belong to the alphabet even while no arrow reads them. */
  readonly symbols: readonly string[];
  readonly missing: Missing;
}

export const emptyDraft: Draft = {
  states: [],
  transitions: [],
  start: undefined,
  symbols: [],
  missing: "reject",
};

/** In pixels, from the origin. */
export const farthest = 100_000;

export function withinReach({ x, y }: Point): Point {
  // Adding 0 turns -0 into 0.
  const near = (value: number) => clamp(Math.round(value), -farthest, farthest) + 0;
  return { x: near(x), y: near(y) };
}

/** A table that has no places is laid out, or, if it is too large to draw, set in rows. */
export function draftOf(table: Table): Draft {
  const { rows, events, missing } = isDrawable(table) ? withPlaces(table) : table;
  const states = rows.map(({ name, final, output, about, place }, id) => ({
    id,
    name,
    final,
    output,
    about,
    place: withinReach(place ?? { x: 100 * (1 + (id % 200)), y: 100 * (1 + Math.floor(id / 200)) }),
  }));
  const transitions = rows.flatMap(({ targets, outputs, epsilon = [] }, from) => [
    ...targets.flatMap((cell, number) =>
      statesIn(cell).map((to) => ({
        from,
        to,
        event: itemAt(events, number),
        output: outputs?.[number] ?? "",
      })),
    ),
    ...epsilon.map((to) => ({ from, to, event: undefined, output: "" })),
  ]);
  return { states, transitions, start: 0, symbols: events, missing };
}

export function alphabetOf({ symbols, transitions }: Draft): string[] {
  const all = new Set(symbols);
  for (const { event } of transitions) if (event !== undefined) all.add(event);
  const alphabet = [...all];
  return alphabet.every(isOneCharacter) ? alphabet.sort() : alphabet;
}

export function hasOutputs({ states, transitions }: Draft): boolean {
  return (
    states.some(({ output }) => output !== undefined) || transitions.some(({ output }) => output)
  );
}

/** A draft as the tools read it. */
export interface Finished {
  readonly table: Table;
  /** The id of each row's state. */
  readonly ids: readonly number[];
}

/** The fault says why a draft is no machine yet. */
export function finished(draft: Draft, name = "machine"): Outcome<Finished> {
  const start = draft.states.find(({ id }) => id === draft.start);
  if (draft.states.length === 0) return { fault: "The machine has no states yet." };
  if (!start) return { fault: "No state is the start yet." };
  return attempt(() => {
    const builder = new Builder("It cannot run");
    const states = [start, ...draft.states.filter((state) => state !== start)];
    for (const { id, ...own } of states) Object.assign(builder.draft(builder.state(`${id}`)), own);
    for (const symbol of draft.symbols) builder.event(symbol);
    for (const { from, event, to, output } of draft.transitions) {
      builder.transition(builder.state(`${from}`), event, builder.state(`${to}`), output);
    }
    return { table: { ...builder.finish(draft.missing), name }, ids: states.map(({ id }) => id) };
  });
}

function linkOf(transitions: readonly Transition[]): Link {
  const { from, to } = itemAt(transitions, 0);
  const lines = [...groupedBy(transitions, ({ output }) => output)].flatMap(([output, some]) =>
    labelLines(
      some.map(({ event }) => event ?? emptyString),
      output || undefined,
    ),
  );
  return { from, to, lines };
}

/** Undefined if it is too large to draw. */
export function sketchOfDraft({ states, transitions, start }: Draft): Sketch | undefined {
  if (states.length > mostStatesDrawn) return undefined;
  const arrows = groupedBy(transitions, ({ from, to }) => `${from} ${to}`);
  if (arrows.size > mostArrowsDrawn) return undefined;
  return {
    states: states.map((state) => ({ ...state, text: stateText({ ...state, targets: [] }) })),
    links: [...arrows.values()].map(linkOf),
    start,
  };
}
