// Hangman for a screen reader: the news first, and the word told by its positions.
import type { Lines } from "../../contract/lines.ts";
import { graphemes } from "../../text/graphemes.ts";
import { count, listed } from "../../text/phrases.ts";
import type { Difference, Marked } from "./difference.ts";
import { introduction } from "./lines.ts";
import { letterOf } from "./rules/letters.ts";
import { cellsOf, type Guess, type Hangman, isGuess, type View } from "./rules/rules.ts";
import { withSpellingTest } from "./spelling-lines.ts";
import { missesPhrase, quizSummary, retryQuestion } from "./wording.ts";

/** Screen readers usually pass over these. */
const signNames = new Map([
  [" ", "space"],
  ["-", "hyphen"],
  ["_", "underscore"],
  ["'", "apostrophe"],
  ["’", "apostrophe"],
  [",", "comma"],
  [".", "full stop"],
  ["!", "exclamation mark"],
  ["?", "question mark"],
]);

function nameOf(character: string): string {
  return signNames.get(character) ?? character;
}

function placesOf(view: View, holds: (cell: string | undefined) => boolean): string {
  const places = cellsOf(view).flatMap((cell, place) => (holds(cell) ? String(place + 1) : []));
  return `${places.length === 1 ? "position" : "positions"} ${listed(places, "and")}`;
}

/** `So far: 1 blank, 2 a, 3 blank.` */
export function wordSentence(view: View): string {
  const cells = cellsOf(view);
  if (cells.every((cell) => cell === undefined)) return `All ${cells.length} positions are blank.`;
  const told = cells.map((cell, place) => `${place + 1} ${nameOf(cell ?? "blank")}`);
  return `So far: ${told.join(", ")}.`;
}

function triesSentences({ triesLeft, missed }: View): string[] {
  const misses = missed.length > 0 ? [`Not in the word: ${missed.join(", ")}.`] : [];
  return [`${count(triesLeft, "try", "tries")} left.`, ...misses];
}

export function news(view: View, { type, letter }: Guess): string {
  if (type === "miss") return `No ${letter}.`;
  const places = placesOf(view, (cell) => cell !== undefined && letterOf(cell, view) === letter);
  return `Yes, ${letter} is at ${places}.`;
}

function speltOut(characters: readonly Marked[]): string {
  return characters.map(({ text }) => nameOf(text)).join(", ");
}

export function spokenDifference({ written, right }: Difference): string[] {
  const [extra, lacking] = [written, right].map((characters) =>
    speltOut(characters.filter(({ differs }) => differs)),
  );
  const advice = lacking
    ? `It needs ${lacking}${extra && `, where you had ${extra}`}.`
    : `Leave out ${extra}.`;
  return [`You wrote ${speltOut(written)}.`, `It is spelt ${speltOut(right)}.`, advice];
}

const guessing: Lines<Hangman> = {
  opening: (position) => [
    ...introduction(position, "a question mark"),
    wordSentence(position.view),
    ...triesSentences(position.view),
  ],
  prompt: () => "Your guess: ",
  after({ view }, events) {
    const guess = events.find(isGuess);
    if (!guess) return [];
    if (view.state !== "guessing") return [news(view, guess)];
    const tries = guess.type === "miss" ? triesSentences(view) : [];
    return [news(view, guess), ...tries, wordSentence(view)];
  },
  ending: ({ view }, result) => [
    result.outcome === "won" ? `You won ${missesPhrase(view.missed.length)}!` : "You lose!",
    `The word was ${result.word}.`,
    `It is spelt ${graphemes(result.word).map(nameOf).join(", ")}.`,
    ...quizSummary(result, view),
  ],
  again: (_, result) => retryQuestion(result),
};

export const spoken = withSpellingTest(guessing, spokenDifference);
