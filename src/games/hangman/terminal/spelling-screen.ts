import type { Controls } from "../../../contract/controller.ts";
import { graphemes, textWidth } from "../../../text/graphemes.ts";
import { Confetti } from "../../../ui/terminal/confetti.ts";
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import type { Drawing, Screen } from "../../../ui/terminal/game-view.ts";
import type { Input } from "../../../ui/terminal/input.ts";
import { type Line, lineWidth, type Span, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { type KeyHint, meter } from "../../../ui/terminal/widgets.ts";
import type { Intent, SpellingModel } from "../controls/model.ts";
import type { Marked } from "../difference.ts";
import { quizProgress } from "../wording.ts";
import { clueRows, leastWidth, textWidthIn } from "./layout.ts";
import { drawQuizSummary } from "./quiz-summary.ts";
import { wordRows } from "./word-rows.ts";

const usualHeight = 18;
const summaryRows = 4;
const widestMeter = 30;

/** A word is learned by its shape, so its letters stay together. */
function rowsOf(cells: readonly Span[], width: number): Line[] {
  return wordRows(cells, width, { spaced: false }).filter((row) => row !== "");
}

function lettersIn(text: string, width: number): Line[] {
  const cells = graphemes(text).map((each) => span(each, Style.bold | Style.verbatim));
  return rowsOf(cells, width);
}

/** Reverse video marks the difference where there is no colour. */
function markedRows(characters: readonly Marked[], tone: Style, width: number): Line[] {
  const cells = characters.map(({ text, differs }) =>
    span(text, (differs ? tone | Style.inverse : Style.plain) | Style.bold | Style.verbatim),
  );
  return rowsOf(cells, width);
}

function verdictLines({ view, difference }: SpellingModel, width: number): Line[] {
  if (!difference) return [];
  const right = markedRows(difference.right, Style.good, width);
  if (view.state === "won") {
    return [span(" Right! ", Style.good | Style.inverse | Style.bold), "", ...right];
  }
  return [
    span("Not quite. You wrote", Style.bad),
    ...markedRows(difference.written, Style.bad, width),
    "",
    span("The word is", Style.good),
    ...right,
  ];
}

function headLines({ view }: SpellingModel, width: number): Line[] {
  const { quiz, state } = view;
  const clue = clueRows(view, width).map((row) => span(row, Style.accent | Style.verbatim));
  if (!quiz) return [...clue, ""];
  const done = quiz.number - (state === "guessing" ? 1 : 0);
  return [
    span(`Spelling test · ${quizProgress(quiz)}`, Style.muted),
    meter(done / quiz.of, widestMeter),
    "",
    ...clue,
    "",
  ];
}

export class SpellingScreen implements Screen {
  readonly #controls: Controls<SpellingModel, Intent>;
  readonly #confetti: Confetti;

  constructor(controls: Controls<SpellingModel, Intent>, drawing: Drawing) {
    this.#controls = controls;
    this.#confetti = new Confetti(drawing);
  }

  minimum(): Size {
    return { width: leastWidth, height: usualHeight };
  }

  draw(whole: Frame): void {
    const model = this.#controls.model();
    const { glimpse, difference, result } = model;
    const frame = whole.centred({ width: whole.width, height: usualHeight });
    const width = textWidthIn(frame.width);
    const lines = [...headLines(model, frame.width), ...verdictLines(model, width)];
    if (glimpse !== undefined) {
      lines.push("Look at this word:", "", ...lettersIn(glimpse, width));
    }
    for (const [y, line] of lines.entries()) frame.writeCentred(y, line);
    const below = (y: number) =>
      frame.region({ x: 0, y, width: frame.width, height: frame.height - y });
    if (glimpse === undefined && !difference) this.#drawField(below(lines.length), model);
    if (result?.quiz) {
      drawQuizSummary(below(Math.min(lines.length, usualHeight - summaryRows)), result.quiz);
    }
    this.#confetti.draw(whole);
  }

  keys(): KeyHint[] {
    const { difference, inRoom, next } = this.#controls.model();
    if (difference) return inRoom ? [] : [["Enter", next.toLowerCase()]];
    return [
      ["Enter", "check"],
      ["Tab", "look again"],
    ];
  }

  input(input: Input, at: number): void {
    if (input.kind === "click") return;
    const { draft } = this.#controls.model();
    const write = (text: string) => this.#controls.send({ type: "write", text }, at);
    const name = input.kind === "key" ? input.name : undefined;
    if (input.text !== undefined) write(draft + input.text);
    else if (name === "backspace") write(graphemes(draft).slice(0, -1).join(""));
    else if (name === "delete-word") write(draft.replace(/\S*\s*$/, ""));
    else if (name === "tab") this.#controls.send({ type: "look" }, at);
    else if (name === "enter") this.#controls.send({ type: "check" }, at);
  }

  happened(): void {
    if (this.#controls.model().result?.quiz?.missed.length === 0) this.#confetti.start();
  }

  redrawAt(): number | undefined {
    return this.#confetti.wakeAt();
  }

  #drawField(frame: Frame, { draft, refusal, view }: SpellingModel): void {
    const rows = lettersIn(draft, textWidthIn(frame.width));
    const rule = span("─".repeat(widestMeter), Style.muted);
    const shown = rows.length > 0 ? rows : [""];
    const lines = ["Now write it:", "", ...shown, rule, span(refusal ?? "", Style.warning)];
    for (const [y, line] of lines.entries()) frame.writeCentred(y, line);
    const end = Math.floor((frame.width + lineWidth(shown.at(-1) ?? "")) / 2);
    frame.placeCursor(end, 1 + shown.length);

    // The keyboard may lack the list's accents.
    const marked = [...(view.ownLetters ?? "")].slice(0, Math.floor(frame.width / 3));
    const left = Math.floor((frame.width - 2 * marked.length - textWidth(marked.join(""))) / 2);
    for (const [index, letter] of marked.entries()) {
      const style = Style.accent | Style.verbatim;
      frame.writeButton(left + 3 * index, lines.length, ` ${letter} `, letter, style);
    }
  }
}
