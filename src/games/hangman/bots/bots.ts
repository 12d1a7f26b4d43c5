import type { Bots } from "../../../engine/bot.ts";
import { count, grouped } from "../../../text/phrases.ts";
import { isSpellingTest } from "../rules/options.ts";
import type { Hangman } from "../rules/rules.ts";
import { clueOf } from "./clue.ts";
import { type Finding, Solver, strategies } from "./solver.ts";

function noteOn({ letter, candidates, holding }: Finding): string {
  const fitting = candidates.length;
  if (fitting === 0) return "No word in the list fits, so this is a hunch.";
  if (fitting === 1) return "1 word still fits.";
  const share = holding === fitting ? "all of them" : grouped(holding);
  return `${count(fitting, "word")} still fit, and ${letter} is in ${share}.`;
}

export const bots: Bots<Hangman, readonly string[]> = {
  names: strategies,
  adviser: "best",
  advises: (options) => !isSpellingTest(options),
  known: ({ words = [] }) => words,
  create(name, words) {
    const solver = new Solver(words, name === "greedy" ? "greedy" : "best");
    return {
      *choose(view) {
        const finding = yield* solver.choose(clueOf(view));
        return { move: finding.letter, note: noteOn(finding) };
      },
    };
  },
};
