import { InputError } from "../../engine/input-error.ts";
import { itemAt } from "../../engine/lists.ts";
import { distance } from "../../machines/drawing/curves.ts";
import { laidOut } from "../../machines/drawing/layout.ts";
import { nameFinder } from "../../machines/names.ts";
import type { Missing, Point } from "../../machines/table.ts";
import { quoted } from "../../text/phrases.ts";
import { alphabetOf, type Draft, type Ends, finished, type State, withinReach } from "./draft.ts";
import { typedArrow, typedCell, typedState } from "./typed.ts";

export type Edit =
  /** Without a place, the state goes where there is room. */
  | { readonly type: "add"; readonly place?: Point }
  | { readonly type: "name"; readonly id: number; readonly text: string }
  | { readonly type: "start"; readonly id: number }
  /** Makes them all final, unless they all are. */
  | { readonly type: "final"; readonly ids: readonly number[] }
  | { readonly type: "move"; readonly ids: readonly number[]; readonly by: Point }
  | { readonly type: "remove"; readonly ids: readonly number[] }
  /** All that leads from one state to another. No text is no arrow. */
  | ({ readonly type: "arrow"; readonly text: string } & Ends)
  /** All that one symbol leads to. A name that is new makes a state. */
  | {
      readonly type: "cell";
      readonly from: number;
      readonly event: string | undefined;
      readonly text: string;
    }
  | { readonly type: "add-symbols"; readonly text: string }
  | { readonly type: "remove-symbol"; readonly event: string | undefined }
  | { readonly type: "missing"; readonly missing: Missing }
  | { readonly type: "tidy" };

const spacing = 140;
const statesInRow = 4;

/** The first free spot of a grid that begins at the first state. */
function freePlace({ states }: Draft): Point {
  const { x, y } = states[0]?.place ?? { x: 100, y: 100 };
  const isFree = (place: Point) => states.every((state) => distance(state.place, place) > 90);
  for (let spot = 0; spot <= 4 * Math.min(states.length, 100); spot++) {
    const place = {
      x: x + spacing * (spot % statesInRow),
      y: y + spacing * Math.floor(spot / statesInRow),
    };
    if (isFree(place)) return place;
  }
  return { x, y: states.reduce((lowest, { place }) => Math.max(lowest, place.y), y) + spacing };
}

function freeName({ states }: Draft): string {
  const names = new Set(states.map(({ name }) => name));
  let number = 0;
  while (names.has(`q${number}`)) number += 1;
  return `q${number}`;
}

function withState(draft: Draft, place = freePlace(draft), name = freeName(draft)): Draft {
  const id = (draft.states.at(-1)?.id ?? -1) + 1;
  const states = [...draft.states, { id, name, place: withinReach(place), final: false }];
  return { ...draft, states, start: states.length === 1 ? id : draft.start };
}

function withChanged(
  draft: Draft,
  ids: readonly number[],
  change: (state: State) => Partial<State>,
): Draft {
  const chosen = new Set(ids);
  const states = draft.states.map((state) =>
    chosen.has(state.id) ? { ...state, ...change(state) } : state,
  );
  return { ...draft, states };
}

function named(draft: Draft, id: number, text: string): Draft {
  return withChanged(draft, [id], (state) => {
    const typed = typedState(text, state);
    if (typed.name === "") throw new InputError("A state needs a name.");
    if (draft.states.some((other) => other !== state && other.name === typed.name)) {
      throw new InputError(`Another state is called ${quoted(typed.name)}.`);
    }
    return typed;
  });
}

function without(draft: Draft, ids: ReadonlySet<number | undefined>): Draft {
  return {
    ...draft,
    states: draft.states.filter(({ id }) => !ids.has(id)),
    transitions: draft.transitions.filter(({ from, to }) => !ids.has(from) && !ids.has(to)),
    start: ids.has(draft.start) ? undefined : draft.start,
  };
}

/** The new items stand where the first of the old ones stood, so that nothing else changes its order. */
function replaced<Item>(
  items: readonly Item[],
  isOld: (item: Item) => boolean,
  fresh: readonly Item[],
): Item[] {
  const at = items.findIndex(isOld);
  return items.filter((item) => !isOld(item)).toSpliced(at < 0 ? items.length : at, 0, ...fresh);
}

function withArrow(draft: Draft, { from, to }: Ends, text: string): Draft {
  const fresh = typedArrow(text, alphabetOf(draft)).map((reading) => ({ from, to, ...reading }));
  const transitions = replaced(
    draft.transitions,
    (old) => old.from === from && old.to === to,
    fresh,
  );
  return { ...draft, transitions };
}

function withSymbols(draft: Draft, events: readonly (string | undefined)[]): Draft {
  const wanted = new Set([...draft.symbols, ...events]);
  const symbols = [...new Set([...alphabetOf(draft), ...events])].filter(
    (event) => event !== undefined,
  );
  return { ...draft, symbols: symbols.filter((symbol) => wanted.has(symbol)) };
}

function withCell(draft: Draft, from: number, event: string | undefined, text: string): Draft {
  const namesIn = ({ states }: Draft) => states.map(({ name }) => name);
  const { names, output } = typedCell(text, namesIn(draft));
  // Emptying a column's last cell must not take the column away.
  let grown = withSymbols(draft, [event]);
  const targets = new Set<number>();
  for (const name of names) {
    const found = nameFinder(namesIn(grown))(name);
    if (found === undefined) grown = withState(grown, undefined, name);
    targets.add(itemAt(grown.states, found ?? grown.states.length - 1).id);
  }
  const fresh = [...targets].map((to) => ({ from, to, event, output }));
  const transitions = replaced(
    draft.transitions,
    (old) => old.from === from && old.event === event,
    fresh,
  );
  return { ...grown, transitions };
}

/** A draft that cannot run is laid out by its arrows alone. */
function tidied(draft: Draft): Draft {
  const bare = {
    ...draft,
    start: draft.start ?? draft.states[0]?.id,
    transitions: draft.transitions.map((transition) => ({ ...transition, output: "" })),
    states: draft.states.map((state) => ({ ...state, output: undefined })),
  };
  const machine = finished(draft).value ?? finished(bare).value;
  if (!machine) return draft;
  const { rows } = laidOut(machine.table);
  return withChanged(draft, machine.ids, ({ id, place }) => ({
    place: withinReach(itemAt(rows, machine.ids.indexOf(id)).place ?? place),
  }));
}

/** An edit that will not do is an InputError. */
export function edited(draft: Draft, edit: Edit): Draft {
  switch (edit.type) {
    case "add":
      return withState(draft, edit.place);
    case "name":
      return named(draft, edit.id, edit.text);
    case "start":
      return { ...draft, start: edit.id };
    case "final": {
      const final = draft.states.some((state) => !state.final && edit.ids.includes(state.id));
      return withChanged(draft, edit.ids, () => ({ final }));
    }
    case "move":
      return withChanged(draft, edit.ids, ({ place }) => ({
        place: withinReach({ x: place.x + edit.by.x, y: place.y + edit.by.y }),
      }));
    case "remove":
      return without(draft, new Set(edit.ids));
    case "arrow":
      return withArrow(draft, edit, edit.text);
    case "cell":
      return withCell(draft, edit.from, edit.event, edit.text);
    case "add-symbols":
      return withSymbols(
        draft,
        typedArrow(edit.text, alphabetOf(draft)).map(({ event }) => event),
      );
    case "remove-symbol":
      return {
        ...draft,
        symbols: draft.symbols.filter((symbol) => symbol !== edit.event),
        transitions: draft.transitions.filter(({ event }) => event !== edit.event),
      };
    case "missing":
      return { ...draft, missing: edit.missing };
    case "tidy":
      return tidied(draft);
  }
}
