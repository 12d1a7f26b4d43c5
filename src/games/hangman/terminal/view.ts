import type { TerminalView } from "../../../ui/terminal/game-view.ts";
import { type Statistics, undividedScreen } from "../../../ui/terminal/undivided.ts";
import { screen } from "./screen.ts";

export const view: TerminalView = {
  screen: undividedScreen(screen),
  keys: [
    ["a-z", "guess a letter"],
    ["Click", "guess the letter under the mouse"],
    ["?", "a hint from the solver; the game then sets no record"],
    ["↑↓", "scroll a long review"],
    ["Enter", "the next word, once the game is over"],
  ],
  statistics: async ({ pages }: Statistics) => pages,
};
