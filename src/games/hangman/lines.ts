import type { Lines, Position } from "../../contract/lines.ts";
import { finishThinking } from "../../engine/bot.ts";
import { capitalised, listed } from "../../text/phrases.ts";
import { review } from "./bots/review.ts";
import { shownClue } from "./rules/clue.ts";
import { showGameState } from "./rules/course.ts";
import type { Hangman, View } from "./rules/rules.ts";
import { plainDifference, withSpellingTest } from "./spelling-lines.ts";
import { captionOf, quizProgress, quizSummary, retryQuestion, reviewSentences } from "./wording.ts";

function stateLines({ triesLeft, guessed, pattern, tries }: View): string[] {
  return showGameState(triesLeft, guessed, pattern, tries).split("\n");
}

function underscoreNote({ underscores }: View): string[] {
  if (!underscores) return [];
  const places = underscores.map((place) => String(place + 1));
  return [`The _ at place ${listed(places, "and")} is part of the secret, not a hidden letter.`];
}

/** What is known before any guess. A quiz says how to play with its first word only. */
export function introduction(position: Position<Hangman>, hintKey: string): string[] {
  const { options, view, inRoom } = position;
  const { quiz } = view;
  const clue = shownClue(options, view);
  const hint = inRoom ? "" : ` Type ${hintKey} for a hint.`;
  const instructions = `Guess the word, one letter a line.${hint}`;
  return [
    ...(quiz && (quiz.number > 1 || quiz.retry) ? [] : [instructions]),
    ...(quiz ? [`${quizProgress(quiz)}.`] : []),
    `${capitalised(captionOf(options, view).join(", "))}.`,
    ...(clue ? [`Clue: ${clue}`] : []),
  ];
}

const guessing: Lines<Hangman> = {
  opening: (position) => [
    ...introduction(position, "?"),
    ...underscoreNote(position.view),
    ...stateLines(position.view),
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
  ending({ options, view }, result, events) {
    if (view.quiz) return ["", ...quizSummary(result, view)];
    return [
      "",
      "Review:",
      ...reviewSentences(finishThinking(review(options, result.word, events))),
    ];
  },
  again: (_, result) => retryQuestion(result),
};

export const lines = withSpellingTest(guessing, plainDifference);
