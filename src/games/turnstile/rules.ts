import { latinKey } from "../../engine/keyboard.ts";
import {
  defineMachine,
  type EventOf,
  fire,
  type StateOf,
  type Transition,
} from "../../engine/machine.ts";
import { type Rules, refuse } from "../../engine/rules.ts";

export const turnstileMachine = defineMachine({
  name: "turnstile",
  states: ["locked", "unlocked"],
  events: ["push", "coin"],
  about: {
    locked: "The bar holds, and nobody passes until a coin is put in.",
    unlocked: "The bar is free, and one push lets one person through.",
  },
  table: {
    locked: { push: "locked", coin: "unlocked" },
    unlocked: { push: "locked", coin: "unlocked" },
  },
});

export interface Turnstile {
  options: object;
  state: StateOf<typeof turnstileMachine>;
  move: EventOf<typeof turnstileMachine>;
  view: { readonly state: Turnstile["state"] };
  event: Transition;
  result: never;
}

export const rules: Rules<Turnstile> = {
  start: () => turnstileMachine.start,
  play(state, move) {
    const events: Transition[] = [];
    return { state: fire(turnstileMachine, state, move, events), events };
  },
  view: (state) => ({ state }),
  toMove: () => 0,
  result: () => undefined,
  parseMove(text) {
    const name = latinKey(text);
    const event = turnstileMachine.events.find((each) => each === name || each[0] === name);
    return event ?? refuse("Type p to push, or c for a coin.");
  },
  formatMove: (move) => move,
};
