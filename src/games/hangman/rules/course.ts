// The four functions that the game is built from, and that the library exports for courses.
import { itemAt } from "../../../engine/lists.ts";
import { clamp } from "../../../engine/numbers.ts";
import { graphemes } from "../../../text/graphemes.ts";
import { usualTries } from "./choices.ts";
import { letterOf, type Spelling } from "./letters.ts";
import { stageOf } from "./stage.ts";

/** What hangs from the gallows, by the tries left. */
const bodies = [
  ["|  o", "| -|-", "| / \\"],
  ["|  o", "| -|-", "| /"],
  ["|  o", "| -|-"],
  ["|  o", "| -|"],
  ["|  o", "|  |"],
  ["|  o"],
  [],
];

/** The figure for six tries left, an empty gallows, down to none, the whole figure. */
export function drawFigurine(triesLeft: number): string {
  const body = itemAt(bodies, clamp(Math.ceil(triesLeft), 0, usualTries));
  return [" _", "| \\", ...body, "|_____"].join("\n");
}

/**
 * Shows every occurrence of a letter, as the word writes it. Case is ignored, and so are
 * accents unless `spelling` says otherwise. A letter that is already shown is found again.
 */
export function revealLetter(
  guess: string,
  word: string,
  pattern: string,
  spelling?: Spelling,
): { found: boolean; pattern: string } {
  const letter = graphemes(guess).length === 1 ? letterOf(guess, spelling) : undefined;
  const shown = graphemes(pattern);
  let found = false;
  let revealed = "";
  for (const [place, character] of graphemes(word).entries()) {
    const matches = letter !== undefined && letterOf(character, spelling) === letter;
    found ||= matches;
    revealed += matches ? character : (shown[place] ?? "_");
  }
  return { found, pattern: revealed };
}

/** Whether no `_` is left. */
export function finished(pattern: string): boolean {
  return !pattern.includes("_");
}

/**
 * The figure, the tries left, the letters guessed in alphabetical order, and the word. `tries` is
 * what the game began with, over which the figure's stages are spread.
 */
export function showGameState(
  triesLeft: number,
  guessed: Iterable<string>,
  pattern: string,
  tries: number = Math.max(usualTries, triesLeft),
): string {
  return [
    drawFigurine(stageOf(triesLeft, tries)),
    `Tries left: ${triesLeft}`,
    ["Guessed:", ...[...guessed].sort()].join(" "),
    `Word: ${pattern}`,
  ].join("\n");
}
