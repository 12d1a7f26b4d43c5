import type { Thinking } from "../../../engine/bot.ts";
import { seededRandom } from "../../../engine/random.ts";
import { isRefused } from "../../../engine/rules.ts";
import { spellingOf } from "../rules/letters.ts";
import type { Options } from "../rules/options.ts";
import { type Guess, type Hangman, isGuess, rules } from "../rules/rules.ts";
import { clueOf } from "./clue.ts";
import { Solver } from "./solver.ts";

export interface ReviewedGuess extends Guess {
  /** How many words of the list fitted before it. */
  readonly fitted: number;
  /** What the solver would have guessed in its place. */
  readonly advice: string;
}

export interface Review {
  readonly guesses: readonly ReviewedGuess[];
  /** Whether the secret is in the solver's list. If not, `fitted` counts only other words. */
  readonly listed: boolean;
}

/** Goes through a finished game with the solver. An evil game reads as a fair one of its last word. */
export function* review(
  options: Options,
  word: string,
  events: readonly Hangman["event"][],
): Thinking<Review> {
  const { tries, words = [] } = options;
  const solver = new Solver(words, "best");
  // With one word to choose from, chance decides nothing.
  const random = seededRandom("review");
  const reviewed: ReviewedGuess[] = [];
  let state = rules.start({ word, tries, ...spellingOf(options) }, random);
  for (const guess of events.filter(isGuess)) {
    const { letter, candidates } = yield* solver.choose(clueOf(rules.view(state)));
    reviewed.push({ ...guess, fitted: candidates.length, advice: letter });
    const played = rules.play(state, guess.letter, random);
    // An evil game also takes letters in the scripts of the words that it has since given up.
    if (!isRefused(played)) state = played.state;
  }
  const lowerCase = word.toLowerCase();
  return { guesses: reviewed, listed: words.some((each) => each.toLowerCase() === lowerCase) };
}
