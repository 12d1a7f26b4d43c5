import type { TerminalView } from "../../../ui/terminal/game-view.ts";
import { type Statistics, undividedScreen } from "../../../ui/terminal/undivided.ts";
import { MemoryScreen } from "./screen.ts";

export const view: TerminalView = {
  screen: undividedScreen(
    (host: ConstructorParameters<typeof MemoryScreen>[0]) => new MemoryScreen(host),
  ),
  keys: [
    ["←↑↓→", "move the cursor"],
    ["Enter Space", "turn the card under the cursor"],
    ["b2", "type a column and a row to turn that card"],
    ["Click", "turn the card under the mouse"],
    ["Tab", "skip a wait: for the computer, or for two cards to go back"],
    ["?", "a hint; the game then sets no record"],
  ],
  statistics: async ({ pages }: Statistics) => pages,
};
