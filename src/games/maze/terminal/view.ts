import type { TerminalView } from "../../../ui/terminal/game-view.ts";
import { type Statistics, undividedScreen } from "../../../ui/terminal/undivided.ts";
import { MazeScreen } from "./screen.ts";

export const view: TerminalView = {
  screen: undividedScreen(
    (host: ConstructorParameters<typeof MazeScreen>[0]) => new MazeScreen(host),
  ),
  keys: [
    ["←↑↓→", "steer; so do ijkl and wasd"],
    ["p", "pause"],
    ["Space", "step by step, carry on the same way"],
    ["Tab", "choose a speed, before or after a game"],
  ],
  statistics: async ({ pages }: Statistics) => pages,
};
