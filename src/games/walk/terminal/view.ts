import type { TerminalView } from "../../../ui/terminal/game-view.ts";
import type { Intent, Model } from "../controller.ts";
import { screen } from "./screen.ts";

export const view: TerminalView<Model, Intent> = {
  screen,
  keys: [
    ["← h a", "left"],
    ["↓ j s", "down"],
    ["↑ k w", "up"],
    ["→ l d", "right"],
  ],
};
