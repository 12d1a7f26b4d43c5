import { itemAt } from "../engine/lists.ts";
import { type Row, statesIn } from "./table.ts";

/** Stands among events for a transition that reads nothing. */
export const epsilonEvent = -1;

/** The transitions from one state to another that have the same output. */
export interface Arrow {
  readonly to: number;
  readonly events: readonly number[];
  readonly output: string | undefined;
}

export function arrowsFrom({ targets, epsilon = [], outputs }: Row): Arrow[] {
  const arrows = new Map<string, Arrow & { events: number[] }>();
  function add(event: number, to: number): void {
    const output = outputs?.[event];
    const key = `${to} ${output ?? ""}`;
    const arrow = arrows.get(key) ?? { to, events: [], output };
    arrow.events.push(event);
    arrows.set(key, arrow);
  }
  targets.forEach((cell, event) => {
    for (const to of statesIn(cell)) add(event, to);
  });
  for (const to of epsilon) add(epsilonEvent, to);
  return [...arrows.values()];
}

/** An arrow's events as `names` writes them. */
export function eventNames({ events }: Arrow, names: readonly string[]): string[] {
  return events.map((event) => (event === epsilonEvent ? "ε" : itemAt(names, event)));
}
