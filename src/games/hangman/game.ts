import type { Game } from "../../contract/game.ts";
import { bots } from "./bots/bots.ts";
import { lines } from "./lines.ts";
import { records } from "./records.ts";
import { checkOptions } from "./rules/options.ts";
import { cellsOf, type Hangman, roundMachine, rules } from "./rules/rules.ts";
import { screen } from "./screen/screen.ts";
import { setUp } from "./setup.ts";
import type { Values } from "./words/word-source.ts";

export const game: Game<Hangman, Values> = {
  rules,
  setUp,
  checkOptions,
  screen,
  help: {
    about: [
      "Guess the secret a letter at a time. A hit shows every place where the letter stands. A miss costs a try and adds to the figure, and when the figure is whole you lose. A repeated letter costs nothing.",
      "Case and accents do not matter. Spaces, digits and punctuation show from the start.",
      "With --evil there is no secret yet: each guess keeps the largest family of words that fit. It never lies, but you will want more --tries.",
      "Afterwards, a review shows how many words of the list fitted before each guess, and what the solver would have tried. Your record is your win with the fewest misses.",
    ],
    keys: [
      ["a-z", "guess a letter"],
      ["?", "a hint from the solver; the game then sets no record"],
      ["↑↓", "scroll a long review"],
      ["Enter", "the next word, once the game is over"],
    ],
  },
  lines,
  machines: [roundMachine],
  inspect: (view) => [
    {
      machine: roundMachine,
      state: view.state,
      counters: {
        "tries left": view.triesLeft,
        "letters hidden": cellsOf(view).filter((cell) => cell === undefined).length,
      },
    },
  ],
  saved: "after each move",
  records,
  bots,
  arena: { outcome: (_, result) => result.outcome },
};
