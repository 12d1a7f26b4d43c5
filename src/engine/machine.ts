import { InputError } from "./input-error.ts";

/** For each state, where each event leads. An event that is left out leaves the state as it is. */
export type TransitionTable<State extends string, Event extends string> = {
  readonly [From in State]: { readonly [On in Event]?: State };
};

export interface MachineDefinition<State extends string, Event extends string> {
  readonly name: string;
  /** The first is the start. */
  readonly states: readonly [State, ...State[]];
  readonly events: readonly Event[];
  readonly final?: readonly NoInfer<State>[];
  /** What each state does, in a line of at most 70 characters. */
  readonly about?: { readonly [Name in NoInfer<State>]?: string };
  readonly table: NoInfer<TransitionTable<State, Event>>;
}

export interface Machine<State extends string = string, Event extends string = string> {
  readonly name: string;
  readonly states: readonly State[];
  readonly events: readonly Event[];
  readonly start: State;
  readonly final: readonly State[];
  readonly about?: { readonly [Name in State]?: string };
  /** Where the table says that an event leads, or undefined for an empty cell. */
  target(state: State, event: Event): State | undefined;
  /** The state after an event. */
  next(state: State, event: Event): State;
}

export type StateOf<Some extends Machine> = Some["states"][number];
export type EventOf<Some extends Machine> = Some["events"][number];

/** The game event that reports a step of a machine. */
export interface Transition {
  readonly type: "transition";
  readonly machine: string;
  /** Which one, where a game runs several of a machine: a card's place, an enemy's name. */
  readonly subject?: string;
  readonly from: string;
  readonly event: string;
  readonly to: string;
}

export function defineMachine<const State extends string, const Event extends string>(
  definition: MachineDefinition<State, Event>,
): Machine<State, Event> {
  const { name, states, events, final = [], about, table } = definition;

  // The types say as much, but a caller in JavaScript has none.
  for (const state of states) {
    const stray = Object.values(table[state] ?? {}).find((to) => !states.includes(to as State));
    if (stray) throw new InputError(`${name}: ${state} leads to ${stray}, which is not a state.`);
  }

  // Maps, since a user's event may well be called "constructor". Each is made when first needed.
  const rows = new Map<State, Map<string, State | undefined>>();
  function target(state: State, event: Event): State | undefined {
    let row = rows.get(state);
    if (!row) {
      row = new Map(Object.entries<State | undefined>(table[state] ?? {}));
      rows.set(state, row);
    }
    return row.get(event);
  }

  return {
    name,
    states,
    events,
    final,
    ...(about && { about }),
    start: states[0],
    target,
    next: (state, event) => target(state, event) ?? state,
  };
}

/** Takes a step and reports it in `log`. Rules change a named state in no other way. */
export function fire<State extends string, Event extends string>(
  machine: Machine<State, Event>,
  from: NoInfer<State>,
  event: NoInfer<Event>,
  log: { push(transition: Transition): unknown },
  subject?: string,
): State {
  const to = machine.target(from, event);
  if (to === undefined) return from;
  const type = "transition";
  const { name } = machine;
  if (subject === undefined) log.push({ type, machine: name, from, event, to });
  else log.push({ type, machine: name, subject, from, event, to });
  return to;
}

export function isTransition(event: { readonly type: string }): event is Transition {
  return event.type === "transition";
}
