import type { Records, Summary } from "../../contract/records.ts";
import { count } from "../../text/phrases.ts";
import { isSpellingTest, type Options } from "./rules/options.ts";
import { type Hangman, rules } from "./rules/rules.ts";
import { missesPhrase } from "./wording.ts";

function whyUnranked(options: Options): string | undefined {
  if (options.evil) return undefined;
  if (options.given) return "a player chose the word";
  return options.quiz?.retry ? "you had seen this word" : undefined;
}

export const records: Records<Hangman> = {
  summarise(options, state): Summary | undefined {
    const result = rules.result(state);
    if (!result) return undefined;
    const { outcome, word } = result;
    const { missed, guessed } = state;
    const mode = options.mode ?? "given word";
    // A word is spelt rightly or it is not, so a spelling test has no figure to set a record with.
    if (isSpellingTest(options)) {
      return { mode, outcome, figures: {}, details: { word, written: guessed.join("") } };
    }
    return {
      mode,
      outcome,
      figures: { misses: missed.length, guesses: guessed.length },
      details: { word },
      unranked: whyUnranked(options),
    };
  },
  ranking: { figure: "misses", unit: "missed", better: "lower" },
  share({ outcome, figures: { misses = 0, guesses = 0 } }) {
    if (outcome === "won") return `won ${missesPhrase(misses)}`;
    return `lost, with ${count(guesses - misses, "letter")} found`;
  },
  statistics: async (results) => (await import("./statistics.ts")).statistics(results),
};
