import type { Records } from "../../contract/records.ts";
import { type Hangman, rules } from "./rules/rules.ts";

export const records: Records<Hangman> = {
  summarise(options, state) {
    const result = rules.result(state);
    const given = !options.evil && options.given;
    return (
      result && {
        mode: options.mode ?? "given word",
        outcome: result.outcome,
        figures: { misses: state.missed.length, guesses: state.guessed.length },
        details: { word: result.word },
        unranked: given ? "a player chose the word" : undefined,
      }
    );
  },
  ranking: { figure: "misses", unit: "missed", better: "lower" },
};
