import type { Game, MachineStatus } from "../../contract/game.ts";
import { arena } from "./bots/arena.ts";
import { bots } from "./bots/bots.ts";
import { MemoryController } from "./controller.ts";
import { lines } from "./lines.ts";
import { pace } from "./pace.ts";
import { records } from "./records.ts";
import { checkOptions } from "./rules/options.ts";
import { cardAt, cardMachine, type Memory, rules, type View } from "./rules/rules.ts";
import { setUp, type Values } from "./setup.ts";
import { spoken } from "./spoken.ts";

/** Every card runs the machine. Those of the latest turn are shown, over a count of them all. */
function inspect(view: View): MachineStatus[] {
  const counters = Object.fromEntries(
    cardMachine.states.map((state) => [
      `cards ${state}`,
      view.cards.filter((card) => card.state === state).length,
    ]),
  );
  if (view.picked.length === 0) {
    return [{ machine: cardMachine, state: cardMachine.start, counters }];
  }
  return view.picked.map((place) => ({
    machine: cardMachine,
    subject: place,
    state: cardAt(view, place).state,
    counters: place === view.picked.at(-1) ? counters : {},
  }));
}

export const game: Game<Memory, Values> = {
  rules,
  setUp,
  checkOptions,
  controller: (host) => new MemoryController(host),
  help: [
    "Turn two cards. If they match, the pair is yours and you go again. If not, they go back and the turn passes. The most pairs win.",
    "Alone, clear the board in as few turns as you can. Expected is the average for someone who forgets nothing.",
    "Computers know only the cards that have been shown, and so do hints. The fair computer tries to remember about as much as you do.",
    "When the same players meet again, the next of them starts, and their head-to-head score goes on.",
  ],
  lines,
  spoken,
  machines: [cardMachine],
  inspect,
  saved: "after each move",
  records,
  bots,
  arena,
  replayDelay: () => pace.secondCard,
};
