import type { TerminalView } from "../../../ui/terminal/game-view.ts";
import type { Intent } from "../controller.ts";
import type { Model } from "../model.ts";
import type { ChaseStatistics } from "../statistics.ts";
import { screen } from "./screen.ts";

export const view: TerminalView<Model, Intent, ChaseStatistics> = {
  screen,
  keys: [
    ["←↑↓→", "move (also i j k l, or w a s d)"],
    ["?", "a hint: the first move of a shortest win"],
    ["u", "undo a move (Backspace too)"],
    ["Tab", "choose a layout, or a rung of the ladder"],
    ["Ctrl+R", "retry this layout (r too, once the game is over)"],
  ],
  statistics: async (found) => (await import("./statistics.ts")).pagesOf(found),
};
