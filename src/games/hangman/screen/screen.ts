import type { Host, Screen } from "../../../contract/screen.ts";
import { clamp } from "../../../engine/numbers.ts";
import { isRefused } from "../../../engine/rules.ts";
import { truncate } from "../../../text/layout.ts";
import { count } from "../../../text/phrases.ts";
import type { Frame, Size } from "../../../ui/frame.ts";
import type { Input } from "../../../ui/input.ts";
import { type Line, span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import type { KeyHint } from "../../../ui/widgets.ts";
import { type ReviewedGuess, review } from "../bots/review.ts";
import { type Hangman, isGuess } from "../rules/rules.ts";
import { drawPicture, type Picture, pictureSize, pictureWidth } from "./picture.ts";
import { reviewRows } from "./review-table.ts";

const scrollSteps = new Map([
  ["up", -1],
  ["down", 1],
  ["pageup", -reviewRows],
  ["pagedown", reviewRows],
]);

/** A keyboard may send an accent after its letter, as a key of its own. */
const combiningMark = /^[\u0300-\u036f]$/;

class HangmanScreen implements Screen<Hangman> {
  readonly #host: Host<Hangman>;
  /** Stands in place of the news of the last guess, until the next. */
  #remark: Line[] | undefined;
  #hint: string | undefined;
  #thinking = false;
  #review: readonly ReviewedGuess[] | undefined;
  #reviewTop = 0;

  constructor(host: Host<Hangman>) {
    this.#host = host;
    this.#startReview();
  }

  minimum(): Size {
    return pictureSize(this.#picture());
  }

  draw(frame: Frame): void {
    drawPicture(frame, this.#picture());
  }

  keys(): KeyHint[] {
    if (!this.#host.result) {
      return [
        ["a-z", "guess"],
        ["?", "hint"],
        ["Ctrl+N", "new word"],
      ];
    }
    const scrolling: KeyHint[] = this.#lastTop > 0 ? [["↑↓", "review"]] : [];
    return [...scrolling, ["Enter", "next word"], ["Ctrl+Q", "quit"]];
  }

  input(input: Input): void {
    if (input.kind === "click") return;
    if (this.#host.result) {
      const step = input.kind === "key" ? (scrollSteps.get(input.name) ?? 0) : 0;
      this.#reviewTop = clamp(this.#reviewTop + step, 0, this.#lastTop);
    } else if (input.text === "?") {
      this.#askForHint();
    } else if (input.text !== undefined && !combiningMark.test(input.text)) {
      const refusal = this.#host.play(input.text);
      if (refusal) this.#remark = [span(refusal.refused, Style.warning | Style.bold)];
    }
  }

  happened(): void {
    this.#remark = undefined;
    this.#hint = undefined;
    this.#thinking = false;
    this.#startReview();
  }

  get #lastTop(): number {
    return Math.max(0, (this.#review?.length ?? 0) - reviewRows);
  }

  #askForHint(): void {
    this.#remark = [span("Thinking…", Style.muted)];
    if (this.#thinking) return;
    this.#thinking = true;
    this.#host.hint((advice) => {
      this.#thinking = false;
      if (isRefused(advice)) return;
      this.#hint = advice.move;
      this.#remark = [
        ["Hint: ", span(advice.move, Style.accent | Style.bold)],
        span(advice.note ?? "", Style.muted),
      ];
    });
  }

  #startReview(): void {
    const { options, result, events } = this.#host;
    if (!result) return;
    this.#host.think(review(options, result.word, events), (reviewed) => {
      this.#review = reviewed.guesses;
    });
  }

  #news(): Line[] {
    const { result, view, events } = this.#host;
    if (result?.outcome === "won") {
      const { length } = view.missed;
      const misses = length === 0 ? "Not one miss." : `With ${count(length, "miss", "misses")}.`;
      return [
        span(" You won! ", Style.good | Style.inverse | Style.bold),
        span(misses, Style.muted),
      ];
    }
    if (result) {
      return [
        span(" You lose! ", Style.bad | Style.inverse | Style.bold),
        truncate(`The word was: ${result.word}`, pictureWidth),
      ];
    }
    const guess = events.findLast(isGuess);
    if (!guess) return [span("Type a letter.", Style.muted)];
    if (guess.type === "hit") return [span(`Yes, there is ${guess.letter}.`, Style.good)];
    return [span(`No ${guess.letter}.`, Style.bad)];
  }

  #picture(): Picture {
    const { options, view, result, events } = this.#host;
    return {
      options,
      view,
      word: result?.word,
      latest: events.findLast(isGuess)?.letter,
      hint: this.#hint,
      message: this.#remark ?? this.#news(),
      review: this.#review,
      reviewTop: this.#reviewTop,
    };
  }
}

export function screen(host: Host<Hangman>): Screen<Hangman> {
  return new HangmanScreen(host);
}
