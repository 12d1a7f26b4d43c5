import type { Game } from "../../contract/game.ts";
import { bots } from "./bots/bots.ts";
import { controller } from "./controller.ts";
import { lines } from "./lines.ts";
import { records } from "./records.ts";
import { checkOptions } from "./rules/options.ts";
import { cellsOf, type Hangman, roundMachine, rules } from "./rules/rules.ts";
import { setUp } from "./setup.ts";
import { spoken } from "./spoken.ts";
import type { Values } from "./words/word-source.ts";

export const game: Game<Hangman, Values> = {
  rules,
  setUp,
  checkOptions,
  controller,
  help: [
    "Guess the secret a letter at a time. A hit shows every place where the letter stands. A miss costs a try and adds to the figure, and when the figure is whole you lose. A repeated letter costs nothing.",
    "Capitals and accents do not matter, but Spanish has its own ñ, and --exact-letters makes every accent count. Spaces, digits and punctuation show from the start.",
    "In an evil game the computer keeps changing its word to dodge your guesses. It never lies, but you will want more tries. A quiz goes through a list once, and then offers the missed words again. So does a spelling test, in which you see each word for three seconds and then write it whole. There, accents count.",
    "Afterwards, a review shows how many words of the list fitted before each guess, and what the solver would have tried. Your record is your win with the fewest misses.",
  ],
  lines,
  spoken,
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
  goesOn: (options, result) => !options.evil && options.quiz !== undefined && !result.quiz,
  isSeries: (options) => !options.evil && options.quiz !== undefined,
  arena: {
    outcome: (_, result) => result.outcome,
    scoring: {
      about: "the tries left at the end, which is 0 for a lost word",
      score: (_, view) => view.triesLeft,
    },
  },
};
