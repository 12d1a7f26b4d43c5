import type { TerminalView } from "../../../ui/terminal/game-view.ts";
import type { Intent, Model } from "../controller.ts";
import type { MemoryStatistics } from "../statistics.ts";
import { MemoryScreen } from "./screen.ts";

export const view: TerminalView<Model, Intent, MemoryStatistics> = {
  screen: (controls, drawing) => new MemoryScreen(controls, drawing),
  keys: [
    ["←↑↓→", "move the cursor"],
    ["Enter Space", "turn the card under the cursor"],
    ["b2", "type a column and a row to turn that card"],
    ["Click", "turn the card under the mouse"],
    ["Tab", "skip a wait: for the computer, or for two cards to go back"],
    ["?", "a hint; the game then sets no record"],
  ],
  statistics: async (found) => (await import("./statistics.ts")).statisticsPages(found),
};
