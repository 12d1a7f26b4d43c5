import type { Records } from "../../contract/records.ts";
import { count } from "../../text/phrases.ts";
import type { Options } from "./rules/options.ts";
import { type Hangman, rules } from "./rules/rules.ts";
import { missesPhrase } from "./wording.ts";

function whyUnranked(options: Options): string | undefined {
  if (options.evil) return undefined;
  if (options.given) return "a player chose the word";
  return options.quiz?.retry ? "you had seen this word" : undefined;
}

export const records: Records<Hangman> = {
  summarise(options, state) {
    const result = rules.result(state);
    return (
      result && {
        mode: options.mode ?? "given word",
        outcome: result.outcome,
        figures: { misses: state.missed.length, guesses: state.guessed.length },
        details: { word: result.word },
        unranked: whyUnranked(options),
      }
    );
  },
  ranking: { figure: "misses", unit: "missed", better: "lower" },
  share({ outcome, figures: { misses = 0, guesses = 0 } }) {
    if (outcome === "won") return `won ${missesPhrase(misses)}`;
    return `lost, with ${count(guesses - misses, "letter")} found`;
  },
  statistics: async (results) => (await import("./statistics.ts")).statistics(results),
};
