import { isRefused } from "../../../engine/rules.ts";
import { truncate } from "../../../text/layout.ts";
import { count } from "../../../text/phrases.ts";
import { Animation, earliest } from "../../../ui/terminal/animation.ts";
import { Confetti } from "../../../ui/terminal/confetti.ts";
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import type { Input } from "../../../ui/terminal/input.ts";
import { largeText } from "../../../ui/terminal/large-text.ts";
import { type Line, span } from "../../../ui/terminal/line.ts";
import { drawSpriteFitted } from "../../../ui/terminal/sprite.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Host, Screen } from "../../../ui/terminal/undivided.ts";
import type { KeyHint } from "../../../ui/terminal/widgets.ts";
import { review } from "../bots/review.ts";
import { type Hangman, isGuess, type Result } from "../rules/rules.ts";
import { captionOf, quizProgress } from "../wording.ts";
import { drawKeyboard } from "./keyboard.ts";
import { leastRoom } from "./layout.ts";
import { drawPicture } from "./picture.ts";
import { drawQuizSummary } from "./quiz-summary.ts";
import { ReviewTable } from "./review-table.ts";

/** A keyboard may send an accent after its letter, as a key of its own. */
const combiningMark = /^[\u0300-\u036f]$/;

const reactionMilliseconds = 800;
const tallPanel = 20;

/** What Enter does once the game is over. */
function nextStep({ quiz }: Result): string {
  if (!quiz) return "next word";
  return quiz.missed.length > 0 ? "retry the missed" : "start again";
}

/** Writes the outcome large at the top of a tall panel, and gives the room that is left. */
function drawVerdict(panel: Frame, { outcome }: Result): Frame {
  const won = outcome === "won";
  const words = largeText(won ? "You won!" : "You lose!");
  if (!words || panel.ascii || panel.height < tallPanel) return panel;
  const top = { x: 0, y: 0, width: panel.width, height: Math.floor(panel.height / 3) };
  drawSpriteFitted(panel.region(top), words, { tint: won ? Style.good : Style.bad });
  return panel.region({ ...top, y: top.height, height: panel.height - top.height });
}

/** Until there is a result it draws from the view, since a player in a room has no secret. */
class HangmanScreen implements Screen<Hangman> {
  readonly #host: Host<Hangman>;
  readonly #reaction: Animation;
  readonly #confetti: Confetti;
  /** Stands in place of the news of the last guess, until the next. */
  #remark: Line[] | undefined;
  #hint: string | undefined;
  #thinking = false;
  #review: ReviewTable | undefined;

  constructor(host: Host<Hangman>) {
    this.#host = host;
    this.#reaction = new Animation(host, reactionMilliseconds);
    this.#confetti = new Confetti(host);
    this.#startReview();
  }

  minimum(): Size {
    return leastRoom(this.#host.view);
  }

  draw(frame: Frame): void {
    const { options, view, result, events } = this.#host;
    const { quiz } = view;
    const caption = quiz ? [quizProgress(quiz), ...captionOf({}, view)] : captionOf(options, view);
    drawPicture(frame, {
      view,
      art: this.#host.art("hangman/figure"),
      caption: caption.join(" · "),
      word: result?.word,
      latest: events.findLast(isGuess),
      progress: this.#reaction.progress,
      drawPanel: (panel) => this.#drawPanel(panel),
      drawMessage: (room) => this.#drawMessage(room),
    });
    this.#confetti.draw(frame);
  }

  keys(): KeyHint[] {
    const { result, room } = this.#host;
    const guessing: KeyHint[] = [["a-z", "guess"]];
    const scrolling: KeyHint[] = this.#review?.scrolls ? [["↑↓", "review"]] : [];
    if (room) return result ? scrolling : guessing;
    return result ? [["Enter", nextStep(result)], ...scrolling] : [...guessing, ["?", "hint"]];
  }

  input(input: Input): void {
    if (input.kind === "click") return;
    if (this.#host.result) {
      if (input.kind === "key") this.#review?.press(input.name);
    } else if (input.text === "?" && !this.#host.room) {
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
    this.#reaction.start();
    if (this.#host.result?.outcome === "won") this.#confetti.start();
    this.#startReview();
  }

  wakeAt(): number | undefined {
    return earliest(this.#reaction.wakeAt(), this.#confetti.wakeAt());
  }

  #askForHint(): void {
    this.#remark = [span("Thinking…", Style.muted)];
    if (this.#thinking) return;
    this.#thinking = true;
    this.#host.hint((advice) => {
      this.#thinking = false;
      if (isRefused(advice)) {
        this.#remark = [span(advice.refused, Style.warning | Style.bold)];
        return;
      }
      this.#hint = advice.move;
      this.#remark = [
        ["Hint: ", span(advice.move, Style.accent | Style.bold)],
        span(advice.note ?? "", Style.muted),
      ];
    });
  }

  /** A quiz has no review, since its list is the words still to come. */
  #startReview(): void {
    const { options, view, result, events } = this.#host;
    if (!result || view.quiz) return;
    this.#host.think(review(options, result.word, events), (reviewed) => {
      this.#review = new ReviewTable(reviewed);
    });
  }

  #drawPanel(whole: Frame): void {
    const { view, result } = this.#host;
    const panel = result ? drawVerdict(whole, result) : whole;
    if (result?.quiz) drawQuizSummary(panel, result.quiz);
    else if (this.#review) this.#review.draw(panel);
    else drawKeyboard(panel, view, this.#hint);
  }

  #drawMessage(frame: Frame): void {
    const { view, result } = this.#host;
    if (!result) {
      for (const [y, line] of (this.#remark ?? [this.#news()]).entries())
        frame.writeCentred(y, line);
      return;
    }
    const won = result.outcome === "won";
    const tone = (won ? Style.good : Style.bad) | Style.inverse | Style.bold;
    const { length } = view.missed;
    const misses = length === 0 ? "Not one miss." : `With ${count(length, "miss", "misses")}.`;
    const sequel = won ? misses : truncate(`The word was: ${result.word}`, frame.width);
    frame.writeCentred(0, won ? " You won! " : " You lose! ", tone);
    frame.writeCentred(1, sequel, Style.verbatim);
  }

  #news(): Line {
    const guess = this.#host.events.findLast(isGuess);
    if (!guess) return span("Type or click a letter.", Style.muted);
    if (guess.type === "hit") return span(`Yes, there is ${guess.letter}.`, Style.good);
    return span(`No ${guess.letter}.`, Style.bad);
  }
}

export function screen(host: Host<Hangman>): Screen<Hangman> {
  return new HangmanScreen(host);
}
