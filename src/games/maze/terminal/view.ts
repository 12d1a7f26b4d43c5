import type { TerminalView } from "../../../ui/terminal/game-view.ts";
import type { Intent } from "../controller.ts";
import type { Model } from "../model.ts";
import type { MazeStatistics } from "../statistics.ts";
import { MazeScreen } from "./screen.ts";

export const view: TerminalView<Model, Intent, MazeStatistics> = {
  screen: (controls, drawing) => new MazeScreen(controls, drawing),
  keys: [
    ["←↑↓→", "steer; so do ijkl and wasd"],
    ["p", "pause"],
    ["Space", "step by step, carry on the same way"],
    ["Tab", "choose a speed, before or after a game"],
  ],
  statistics: async ({ tables }) => tables.map((await import("./statistics.ts")).pageOf),
};
