import type { Lines } from "../../contract/lines.ts";
import { finishThinking } from "../../engine/bot.ts";
import { capitalised, count, listed } from "../../text/phrases.ts";
import { type ReviewedGuess, review } from "./bots/review.ts";
import { captionOf } from "./caption.ts";
import { showGameState } from "./rules/course.ts";
import type { Hangman, View } from "./rules/rules.ts";

function stateLines({ triesLeft, guessed, pattern, tries }: View): string[] {
  return showGameState(triesLeft, guessed, pattern, tries).split("\n");
}

function underscoreNote({ underscores }: View): string[] {
  if (!underscores) return [];
  const places = underscores.map((place) => String(place + 1));
  return [`The _ at place ${listed(places, "and")} is part of the secret, not a hidden letter.`];
}

function reviewLine({ letter, type, fitted, advice }: ReviewedGuess): string {
  const opinion = advice === letter ? "the solver agrees" : `the solver would have tried ${advice}`;
  return `${letter}, a ${type}: ${count(fitted, "word")} fitted, and ${opinion}.`;
}

export const lines: Lines<Hangman> = {
  opening: ({ options, view }) => [
    "Guess the word, one letter a line. Type ? for a hint.",
    `${capitalised(captionOf(options, view).join(", "))}.`,
    ...underscoreNote(view),
    ...stateLines(view),
  ],
  prompt: () => "Your guess: ",
  after({ view }, events) {
    const told: string[] = [];
    for (const event of events) {
      if (event.type === "hit") told.push(`Yes, there is ${event.letter}.`, ...stateLines(view));
      if (event.type === "miss") told.push(`No ${event.letter}.`, ...stateLines(view));
      // Here and not in the ending, so that the verdict never waits for the review's search.
      if (event.type !== "revealed") continue;
      if (view.state === "won") told.push("You won!");
      else told.push("You lose!", `The word was: ${event.word}`);
    }
    return told;
  },
  ending: ({ options }, { word }, events) => [
    "",
    "Review:",
    ...finishThinking(review(options, word, events)).map(reviewLine),
  ],
};
