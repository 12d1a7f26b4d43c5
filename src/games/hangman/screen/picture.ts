import { truncate } from "../../../text/layout.ts";
import type { Frame, Size } from "../../../ui/frame.ts";
import { joinLines, type Line, lineWidth, span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import type { ReviewedGuess } from "../bots/review.ts";
import type { Options } from "../rules/options.ts";
import type { View } from "../rules/rules.ts";
import { captionOf } from "../wording.ts";
import { drawGallows, gallowsSize } from "./gallows.ts";
import { drawLetterBoard } from "./letter-board.ts";
import { drawReview } from "./review-table.ts";
import { wordCells, wordRows } from "./word-rows.ts";

/** All that one frame shows. */
export interface Picture {
  readonly options: Options;
  readonly view: View;
  /** The secret, once the game is over. */
  readonly word: string | undefined;
  readonly latest: string | undefined;
  readonly hint: string | undefined;
  /** At most two lines. */
  readonly message: readonly Line[];
  readonly review: readonly ReviewedGuess[] | undefined;
  readonly reviewTop: number;
}

export const pictureWidth = 52;
const upperHeight = 12;
const panel = { x: 23, y: 0, width: 29, height: upperHeight };
const messageRows = 2;
const tallest = 22;

function triesLine({ triesLeft }: View): Line {
  const tone = triesLeft > 1 ? Style.accent : triesLeft === 1 ? Style.warning : Style.bad;
  return ["Tries left: ", span(String(triesLeft), tone | Style.bold)];
}

function guessedLine({ guessed, missed }: View): Line {
  if (guessed.length === 0) return span("Guessed: nothing yet", Style.muted);
  const letters = guessed.map((letter) =>
    span(letter, (missed.includes(letter) ? Style.bad : Style.good | Style.bold) | Style.verbatim),
  );
  const label = span("Guessed: ", Style.muted);
  const spaced = joinLines([label, joinLines(letters, " ")], "");
  return lineWidth(spaced) <= pictureWidth ? spaced : [label, ...letters];
}

/** What stands beneath the gallows. A long secret takes the room of the blank rows. */
function lowerLines({ options, view, word, latest, message }: Picture): Line[] {
  const secret = wordRows(wordCells(view, word, latest), pictureWidth);
  const caption = span(truncate(captionOf(options, view).join(" · "), pictureWidth), Style.muted);
  const said = Array.from({ length: messageRows }, (_, row) => message[row] ?? "");
  const roomy = ["", ...secret, "", caption, guessedLine(view), "", ...said];
  if (upperHeight + roomy.length <= tallest) return roomy;
  return ["", ...secret, caption, guessedLine(view), ...said].slice(0, tallest - upperHeight);
}

export function pictureSize(picture: Picture): Size {
  return { width: pictureWidth, height: upperHeight + lowerLines(picture).length };
}

export function drawPicture(body: Frame, picture: Picture): void {
  const { view, hint, review, reviewTop } = picture;
  const lower = lowerLines(picture);
  const frame = body.centred({ width: pictureWidth, height: upperHeight + lower.length });
  const left = frame.region({ x: 1, y: 0, width: gallowsSize.width, height: upperHeight });
  drawGallows(left, view);
  left.writeCentred(upperHeight - 1, triesLine(view));
  if (review) drawReview(frame.region(panel), review, reviewTop);
  else drawLetterBoard(frame.region(panel), view, hint);
  for (const [row, line] of lower.entries()) frame.writeCentred(upperHeight + row, line);
}
