import type { Controls } from "../../../contract/controller.ts";
import type { TerminalView } from "../../../ui/terminal/game-view.ts";
import type { GuessingModel, Intent, Model, SpellingModel } from "../controls/model.ts";
import type { HangmanStatistics } from "../statistics.ts";
import { GuessingScreen } from "./screen.ts";
import { SpellingScreen } from "./spelling-screen.ts";

export const view: TerminalView<Model, Intent, HangmanStatistics> = {
  // A round never changes its kind.
  screen: (controls, drawing) =>
    controls.model().kind === "spelling"
      ? new SpellingScreen(controls as Controls<SpellingModel, Intent>, drawing)
      : new GuessingScreen(controls as Controls<GuessingModel, Intent>, drawing),
  keys: [
    ["a-z", "guess a letter"],
    ["Click", "guess the letter under the mouse"],
    ["?", "a hint from the solver; the game then sets no record"],
    ["↑↓", "scroll a long review"],
    ["Enter", "the next word, once the game is over"],
    ["Tab", "in a spelling test: see the word again"],
  ],
  statistics: async (found) => (await import("./statistics.ts")).pagesOf(found),
};
