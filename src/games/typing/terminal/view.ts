import type { TerminalView } from "../../../ui/terminal/game-view.ts";
import { type Statistics, undividedScreen } from "../../../ui/terminal/undivided.ts";
import { TypingScreen } from "./screen.ts";

export const view: TerminalView = {
  screen: undividedScreen(
    (host: ConstructorParameters<typeof TypingScreen>[0]) => new TypingScreen(host),
  ),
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
  statistics: async ({ pages }: Statistics) => pages,
};
