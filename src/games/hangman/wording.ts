// Sentences that full screen, plain mode and spoken mode share.
import { count, listed } from "../../text/phrases.ts";
import type { Review, ReviewedGuess } from "./bots/review.ts";
import { letterOf } from "./rules/letters.ts";
import type { Options } from "./rules/options.ts";
import type { QuizPlace, QuizSummary } from "./rules/quiz.ts";
import { cellsOf, type Result, type View } from "./rules/rules.ts";

/** What the player is told of the secret: `animals`, `5 letters`. */
export function captionOf({ topic, evil }: Pick<Options, "topic" | "evil">, view: View): string[] {
  const letters = cellsOf(view).filter((cell) => cell === undefined || letterOf(cell));
  return [...(topic ? [topic] : []), ...(evil ? ["evil"] : []), count(letters.length, "letter")];
}

export function missesPhrase(misses: number): string {
  return misses === 0 ? "without a miss" : `with ${count(misses, "miss", "misses")}`;
}

export function quizProgress({ number, of, retry }: QuizPlace): string {
  return `${retry ? "Missed word" : "Word"} ${number} of ${of}`;
}

export function quizScore({ right, of }: QuizSummary): string {
  return `You got ${right} of ${of} right${right === of ? "!" : "."}`;
}

/** The summary after a quiz's last word, and nothing after any other. */
export function quizSummary({ quiz }: Result, { spell }: View): string[] {
  if (!quiz) return [];
  const missed = quiz.missed.length > 0 ? [`Missed: ${listed(quiz.missed, "and")}.`] : [];
  return [`The ${spell ? "test" : "quiz"} is over. ${quizScore(quiz)}`, ...missed];
}

export function retryQuestion({ quiz }: Result): string | undefined {
  if (!quiz || quiz.missed.length === 0) return undefined;
  const words = count(quiz.missed.length, "missed word");
  return `Try the ${words} again? Press Enter, or type n to stop: `;
}

export const notListed = "This word is not in the solver's list.";

function reviewSentence({ letter, type, fitted, advice }: ReviewedGuess, known: boolean): string {
  const opinion = advice === letter ? "the solver agrees" : `the solver would have tried ${advice}`;
  return `${letter}, a ${type}: ${known ? `${count(fitted, "word")} fitted, and ` : ""}${opinion}.`;
}

export function reviewSentences({ guesses, listed: known }: Review): string[] {
  return [...(known ? [] : [notListed]), ...guesses.map((guess) => reviewSentence(guess, known))];
}
