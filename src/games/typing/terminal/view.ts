import type { TerminalView } from "../../../ui/terminal/game-view.ts";
import type { Intent } from "../controls/intent.ts";
import type { Model } from "../controls/model.ts";
import type { TypingStatistics } from "../statistics/statistics.ts";
import { TypingScreen } from "./screen.ts";

export const view: TerminalView<Model, Intent, TypingStatistics> = {
  screen: (controls, drawing) => new TypingScreen(controls, drawing),
  keys: [
    ["←→ ↑↓", "before you start: another mode, length or lesson"],
    ["←→ ↑↓", "in a book: another passage, the chapters"],
    ["Ctrl+O F3", "all the options; they are remembered"],
    ["Ctrl+U", "the touch-typing course, and in it the map"],
    ["Ctrl+K", "show or hide the keyboard"],
    ["Ctrl+B Ctrl+F", "your books"],
    ["Ctrl+W", "delete a word (Ctrl+Backspace and Alt+Backspace too)"],
    ["Tab", "new text (but not while typing code)"],
    ["Ctrl+R", "the same text again"],
    ["Ctrl+P F4", "after a round: practise the words that you missed"],
    ["Ctrl+D", "after a round: drill your weak keys"],
  ],
  statistics: async (found) => (await import("./statistics/pages.ts")).pagesOf(found),
};
