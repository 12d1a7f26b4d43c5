import type { Command, GameController } from "../../../contract/controller.ts";
import type { Host } from "../../../contract/host.ts";
import { isRefused } from "../../../engine/rules.ts";
import { keysOf, outgrowsKeys, tilesOf } from "../board.ts";
import { type Review, review } from "../bots/review.ts";
import { type Hangman, isGuess } from "../rules/rules.ts";
import { captionOf, quizProgress } from "../wording.ts";
import { type GuessingModel, type Intent, type Remark, roundOf } from "./model.ts";

/** Until there is a result it goes by the view, since a player in a room has no secret. */
export class GuessingController implements GameController<Hangman, GuessingModel, Intent> {
  readonly #host: Host<Hangman>;
  #remark: Remark | undefined;
  #hint: string | undefined;
  #thinking = false;
  #review: Review | undefined;

  constructor(host: Host<Hangman>) {
    this.#host = host;
    this.#startReview();
  }

  model(): GuessingModel {
    const { options, view, result, events } = this.#host;
    const latest = events.findLast(isGuess);
    const { quiz } = view;
    return {
      kind: "guessing",
      ...roundOf(this.#host),
      caption: quiz ? [quizProgress(quiz), ...captionOf({}, view)] : captionOf(options, view),
      given: !options.evil && options.given === true,
      tiles: tilesOf(view, result?.word, latest?.letter),
      keys: keysOf(view, this.#hint),
      needsTyping: outgrowsKeys(view),
      latest,
      remark: this.#remark,
      review: this.#review,
    };
  }

  commands(): Command<Intent>[] {
    const { assistance, result } = this.#host;
    return assistance && !result ? [{ label: "Hint", intent: { type: "hint" } }] : [];
  }

  send(intent: Intent): void {
    if (this.#host.result) return;
    if (intent.type === "hint") this.#askForHint();
    if (intent.type !== "guess") return;
    const refusal = this.#host.play(intent.letter);
    if (refusal) this.#remark = { kind: "refused", text: refusal.refused };
  }

  happened(): void {
    this.#remark = undefined;
    this.#hint = undefined;
    this.#thinking = false;
    this.#startReview();
  }

  #askForHint(): void {
    const { assistance } = this.#host;
    if (!assistance) return;
    this.#remark = { kind: "thinking" };
    if (this.#thinking) return;
    this.#thinking = true;
    assistance.hint((advice) => {
      this.#thinking = false;
      if (isRefused(advice)) {
        this.#remark = { kind: "refused", text: advice.refused };
        return;
      }
      this.#hint = advice.move;
      this.#remark = { kind: "hint", letter: advice.move, note: advice.note ?? "" };
    });
  }

  /** A quiz has no review, since its list is the words still to come. */
  #startReview(): void {
    const { options, view, result, events } = this.#host;
    if (!result || view.quiz) return;
    this.#host.think?.(review(options, result.word, events), (reviewed) => {
      this.#review = reviewed;
    });
  }
}
