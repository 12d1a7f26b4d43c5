import type { TerminalView } from "../../../ui/terminal/game-view.ts";
import { undividedScreen } from "../../../ui/terminal/undivided.ts";
import { screen } from "./screen.ts";

export const view: TerminalView = {
  screen: undividedScreen(screen),
  keys: [
    ["← h a", "left"],
    ["↓ j s", "down"],
    ["↑ k w", "up"],
    ["→ l d", "right"],
  ],
};
