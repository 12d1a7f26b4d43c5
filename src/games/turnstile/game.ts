import type { Game } from "../../contract/game.ts";
import { controller } from "./controller.ts";
import { outcomeOf } from "./outcome.ts";
import { rules, type Turnstile, turnstileMachine } from "./rules.ts";

export const game: Game<Turnstile> = {
  rules,
  setUp: async () => ({ deal: () => ({}) }),
  checkOptions: () => ({}),
  controller,
  help: [
    "A turnstile is the smallest useful state machine. It is either locked or unlocked. A coin unlocks it and a push locks it, whichever it was before.",
    "The lit state is the current one, and the bright arrow is the transition last taken.",
  ],
  lines: {
    opening: ({ view }) => [
      "A turnstile. Type p to push, or c for a coin.",
      `current state: ${view.state}`,
    ],
    prompt: () => "Event: ",
    after: ({ view }, events) => [
      ...events.map(({ event }) => `event: ${event}`),
      `current state: ${view.state}`,
    ],
  },
  spoken: {
    opening: ({ view }) => [`The turnstile is ${view.state}. Say push or coin.`],
    prompt: () => "Push or coin: ",
    after: ({ view }, events) => [...events.map(outcomeOf), `The turnstile is ${view.state}.`],
  },
  machines: [turnstileMachine],
  inspect: (view) => [{ machine: turnstileMachine, state: view.state }],
};
