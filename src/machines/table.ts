import { itemAt } from "../engine/lists.ts";
import type { Machine } from "../engine/machine.ts";
import { printable } from "../text/printable.ts";

export interface Row {
  readonly name: string;
  readonly final: boolean;
  /** For each event, the number of the state that it leads to. It may stop short of the last. */
  readonly targets: readonly (number | undefined)[];
}

/** A machine with its states and events numbered, as the tools read it. State 0 is the start. */
export interface Table {
  readonly name: string;
  readonly events: readonly string[];
  readonly rows: readonly Row[];
}

export function tableOf({ name, states, events, final, target }: Machine): Table {
  const rows = states.map((state) => ({
    name: state,
    final: final.includes(state),
    targets: events.map((event) => {
      const to = target(state, event);
      return to === undefined ? undefined : states.indexOf(to);
    }),
  }));
  return { name, events, rows };
}

export function stateName({ rows }: Table, state: number): string {
  return itemAt(rows, state).name;
}

/** A state as the State column writes it. */
export function markedName({ name, final }: Row): string {
  return final ? `${name}*` : name;
}

/** A name as it is shown: safe to print, and without the spaces around it. */
export function tidyName(text: string): string {
  return printable(text).replaceAll("\u00a0", " ").trim().normalize("NFC");
}

/** What two spellings of one name have in common. By way of upper case, so that ß meets SS. */
export function nameKey(text: string): string {
  return tidyName(text).toLowerCase().toUpperCase().toLowerCase();
}

/** The state after an event, which an empty cell or an unknown event leaves as it is. */
export function nextState({ rows }: Table, state: number, event: number | undefined): number {
  return event === undefined ? state : (itemAt(rows, state).targets[event] ?? state);
}

/** Gives the number of an event, however its name is typed. */
export function eventFinder({ events }: Table): (name: string) => number | undefined {
  const numbers = new Map(events.map((event, number) => [nameKey(event), number]));
  return (name) => numbers.get(nameKey(name));
}

/** The arrows that leave a state: for each target, the events that lead there. */
export function arrowsFrom({ events }: Table, { targets }: Row): Map<number, string[]> {
  const arrows = new Map<number, string[]>();
  for (const [event, to] of targets.entries()) {
    if (to === undefined) continue;
    const sharing = arrows.get(to) ?? [];
    sharing.push(itemAt(events, event));
    arrows.set(to, sharing);
  }
  return arrows;
}
