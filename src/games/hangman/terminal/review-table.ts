import { clamp } from "../../../engine/numbers.ts";
import { padStart, wrap } from "../../../text/layout.ts";
import { grouped } from "../../../text/phrases.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Review, ReviewedGuess } from "../bots/review.ts";
import { notListed } from "../wording.ts";

const tableWidth = 27;

function drawGuess(frame: Frame, y: number, guess: ReviewedGuess, listed: boolean): void {
  const { letter, type, fitted, advice } = guess;
  const tone = type === "hit" ? Style.good : Style.bad;
  frame.write(0, y, padStart(listed ? grouped(fitted) : "-", 9));
  frame.write(11, y, letter, tone | Style.bold | Style.verbatim);
  frame.write(13, y, type, tone);
  if (advice === letter) frame.write(19, y, "same", Style.muted);
  else frame.write(19, y, advice, Style.accent | Style.bold | Style.verbatim);
}

/** The review of a game, a guess to a row. It scrolls if it is too long. */
export class ReviewTable {
  readonly #review: Review;
  #top = 0;
  /** How many guesses showed when it was last drawn. */
  #rows: number;

  constructor(review: Review) {
    this.#review = review;
    this.#rows = review.guesses.length;
  }

  get scrolls(): boolean {
    return this.#rows < this.#review.guesses.length;
  }

  press(key: string): void {
    const steps = { up: -1, down: 1, pageup: -this.#rows, pagedown: this.#rows }[key];
    this.#scroll(typeof steps === "number" ? steps : 0);
  }

  draw(panel: Frame): void {
    const { guesses, listed } = this.#review;
    const note = listed ? [] : wrap(notListed, panel.width);
    this.#rows = clamp(panel.height - note.length - 1, 1, guesses.length);
    this.#scroll(0);
    const room = panel.centred({ width: panel.width, height: note.length + 1 + this.#rows });
    for (const [y, row] of note.entries()) room.writeCentred(y, row, Style.muted);
    const x = Math.max(0, Math.floor((room.width - tableWidth) / 2));
    const frame = room.region({ x, y: note.length, width: tableWidth, height: this.#rows + 1 });
    frame.write(0, 0, "could fit  guess   solver", Style.muted | Style.underline);
    for (const [row, guess] of guesses.slice(this.#top, this.#top + this.#rows).entries()) {
      drawGuess(frame, row + 1, guess, listed);
    }
    if (this.#top > 0) frame.writeButton(24, 1, " ▲ ", "pageup", Style.accent);
    if (this.#top + this.#rows < guesses.length) {
      frame.writeButton(24, this.#rows, " ▼ ", "pagedown", Style.accent);
    }
  }

  #scroll(steps: number): void {
    this.#top = clamp(this.#top + steps, 0, this.#review.guesses.length - this.#rows);
  }
}
