import type { Game } from "../../contract/game.ts";
import { controller } from "./controller.ts";
import { rules, type Walk, type Walker, walkerMachine } from "./rules.ts";
import { spoken } from "./spoken.ts";

function place({ x, y }: Walker): string {
  return `y: ${y}  x: ${x}`;
}

export const game: Game<Walk> = {
  rules,
  setUp: async () => ({ deal: () => ({}) }),
  checkOptions: () => ({}),
  controller,
  help: [
    "The walker moves one cell for each key, leaves a fading trail, and stops at the frame. There is nothing to win: it shows the loop that every game here runs. Read a key, work out the next state, draw it.",
  ],
  lines: {
    opening: ({ view }) => [
      "Walk with left, down, up and right, or h, j, k and l, or a, s, w and d.",
      place(view),
    ],
    prompt: () => "Move: ",
    after: ({ view }, events) =>
      events
        .filter((event) => event.type === "moved")
        .map(({ direction }) => `${place(view)}  ${direction}`),
  },
  spoken,
  machines: [walkerMachine],
  inspect: ({ x, y, state }) => [{ machine: walkerMachine, state, counters: { x, y } }],
};
