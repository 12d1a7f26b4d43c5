import { padStart } from "../../../text/layout.ts";
import { grouped } from "../../../text/phrases.ts";
import type { Frame } from "../../../ui/frame.ts";
import { Style } from "../../../ui/style.ts";
import type { ReviewedGuess } from "../bots/review.ts";

/** The guesses that show at once, beneath the heading. */
export const reviewRows = 11;

export function drawReview(frame: Frame, guesses: readonly ReviewedGuess[], top: number): void {
  frame.write(0, 0, " could fit  guess   solver", Style.muted | Style.underline);
  for (const [row, guess] of guesses.slice(top, top + reviewRows).entries()) {
    const { letter, type, fitted, advice } = guess;
    const y = row + 1;
    const tone = type === "hit" ? Style.good : Style.bad;
    frame.write(0, y, padStart(grouped(fitted), 10));
    frame.write(12, y, letter, tone | Style.bold | Style.verbatim);
    frame.write(14, y, type, tone);
    if (advice === letter) frame.write(20, y, "same", Style.muted);
    else frame.write(20, y, advice, Style.accent | Style.bold | Style.verbatim);
  }
  if (top > 0) frame.write(27, 1, "▲", Style.accent);
  if (top + reviewRows < guesses.length) frame.write(27, reviewRows, "▼", Style.accent);
}
