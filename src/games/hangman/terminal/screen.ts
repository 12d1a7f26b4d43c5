import type { Controls } from "../../../contract/controller.ts";
import { truncate } from "../../../text/layout.ts";
import { count } from "../../../text/phrases.ts";
import { Animation, earliest } from "../../../ui/terminal/animation.ts";
import { Confetti } from "../../../ui/terminal/confetti.ts";
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import type { Drawing, Screen } from "../../../ui/terminal/game-view.ts";
import type { Input } from "../../../ui/terminal/input.ts";
import { largeText } from "../../../ui/terminal/large-text.ts";
import { type Line, span } from "../../../ui/terminal/line.ts";
import { drawSpriteFitted } from "../../../ui/terminal/sprite.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { KeyHint } from "../../../ui/terminal/widgets.ts";
import type { GuessingModel, Intent } from "../controls/model.ts";
import type { Result } from "../rules/rules.ts";
import { drawKeyboard } from "./keyboard.ts";
import { leastRoom } from "./layout.ts";
import { drawPicture } from "./picture.ts";
import { drawQuizSummary } from "./quiz-summary.ts";
import { ReviewTable } from "./review-table.ts";

/** A keyboard may send an accent after its letter, as a key of its own. */
const combiningMark = /^[\u0300-\u036f]$/;

const reactionMilliseconds = 800;
const tallPanel = 20;

/** Writes the outcome large at the top of a tall panel, and gives the room that is left. */
function drawVerdict(panel: Frame, { outcome }: Result): Frame {
  const won = outcome === "won";
  const words = largeText(won ? "You won!" : "You lose!");
  if (!words || panel.ascii || panel.height < tallPanel) return panel;
  const top = { x: 0, y: 0, width: panel.width, height: Math.floor(panel.height / 3) };
  drawSpriteFitted(panel.region(top), words, { tint: won ? Style.good : Style.bad });
  return panel.region({ ...top, y: top.height, height: panel.height - top.height });
}

function newsLines({ remark, latest }: GuessingModel): Line[] {
  if (remark?.kind === "thinking") return [span("Thinking…", Style.muted)];
  if (remark?.kind === "refused") return [span(remark.text, Style.warning | Style.bold)];
  if (remark) {
    const letter = span(remark.letter, Style.accent | Style.bold);
    return [["Hint: ", letter], span(remark.note, Style.muted)];
  }
  if (!latest) return [span("Type or click a letter.", Style.muted)];
  if (latest.type === "hit") return [span(`Yes, there is ${latest.letter}.`, Style.good)];
  return [span(`No ${latest.letter}.`, Style.bad)];
}

function drawMessage(frame: Frame, model: GuessingModel): void {
  const { view, result } = model;
  if (!result) {
    for (const [y, line] of newsLines(model).entries()) frame.writeCentred(y, line);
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

export class GuessingScreen implements Screen {
  readonly #controls: Controls<GuessingModel, Intent>;
  readonly #drawing: Drawing;
  readonly #reaction: Animation;
  readonly #confetti: Confetti;
  #table: ReviewTable | undefined;

  constructor(controls: Controls<GuessingModel, Intent>, drawing: Drawing) {
    this.#controls = controls;
    this.#drawing = drawing;
    this.#reaction = new Animation(drawing, reactionMilliseconds);
    this.#confetti = new Confetti(drawing);
  }

  minimum(): Size {
    return leastRoom(this.#controls.model().view);
  }

  draw(frame: Frame): void {
    const model = this.#controls.model();
    drawPicture(frame, {
      ...model,
      art: this.#drawing.art("hangman/figure"),
      progress: this.#reaction.progress,
      drawPanel: (panel) => this.#drawPanel(panel, model),
      drawMessage: (room) => drawMessage(room, model),
    });
    this.#confetti.draw(frame);
  }

  keys(): KeyHint[] {
    const { result, inRoom, next } = this.#controls.model();
    const guessing: KeyHint[] = [["a-z", "guess"]];
    const scrolling: KeyHint[] = this.#table?.scrolls ? [["↑↓", "review"]] : [];
    if (inRoom) return result ? scrolling : guessing;
    return result ? [["Enter", next.toLowerCase()], ...scrolling] : [...guessing, ["?", "hint"]];
  }

  input(input: Input, at: number): void {
    if (input.kind === "click") return;
    const { result, inRoom } = this.#controls.model();
    if (result) {
      if (input.kind === "key") this.#table?.press(input.name);
    } else if (input.text === "?" && !inRoom) {
      this.#controls.send({ type: "hint" }, at);
    } else if (input.text !== undefined && !combiningMark.test(input.text)) {
      this.#controls.send({ type: "guess", letter: input.text }, at);
    }
  }

  happened(): void {
    this.#reaction.start();
    if (this.#controls.model().result?.outcome === "won") this.#confetti.start();
  }

  redrawAt(): number | undefined {
    return earliest(this.#reaction.wakeAt(), this.#confetti.wakeAt());
  }

  #drawPanel(whole: Frame, model: GuessingModel): void {
    const { result, review } = model;
    const panel = result ? drawVerdict(whole, result) : whole;
    this.#table ??= review && new ReviewTable(review);
    if (result?.quiz) drawQuizSummary(panel, result.quiz);
    else if (this.#table) this.#table.draw(panel);
    else drawKeyboard(panel, model);
  }
}
