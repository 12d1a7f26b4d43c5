import { itemAt } from "../../../engine/lists.ts";
import type { Frame } from "../../../ui/frame.ts";
import { Style } from "../../../ui/style.ts";
import { caretAfter, type State } from "../rules/state.ts";
import type { Word } from "../rules/words.ts";
import { compareSpots, enterGlyph, margin, type Row, type Spot, wrongStyle } from "./row.ts";
import { Rows } from "./rows.ts";

const ghostStyle = Style.accent | Style.inverse;

function spotAt(words: readonly Word[], offset: number): Spot {
  let [low, high] = [0, words.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (itemAt(words, middle).start <= offset) low = middle;
    else high = middle - 1;
  }
  return { word: low, position: offset - itemAt(words, low).start };
}

function locate(rows: readonly Row[], spot: Spot) {
  const index = rows.findLastIndex(({ start }) => compareSpots(start, spot) <= 0);
  const slot = rows[index]?.slots.find((each) => compareSpots(each, spot) === 0);
  return slot && { index, x: slot.x, glyph: slot.glyph };
}

/** The text and its copy in a room of one size, scrolled so that the caret shows. */
export class TextArea {
  /** The lines that it fills. They stay the same for a round, so that nothing around it moves. */
  readonly height: number;
  readonly #rows: Rows;
  readonly #over: boolean;
  readonly #shown: number;
  /** Lines from one row to the next. */
  readonly #pitch: number;

  constructor(state: State, width: number, height: number, over: boolean) {
    this.#over = over;
    this.#rows = new Rows(width - margin, over);
    this.#rows.follow(state);
    const { code, pool } = state.options;
    const lines = over ? 1 : 2;
    const gap = code || height < 3 * lines + 2 ? 0 : 1;
    this.#pitch = lines + gap;
    const fitting = Math.floor((height + gap) / this.#pitch);
    // An endless text has as many rows as there is room for, though not all are made yet.
    this.#shown = Math.max(1, pool ? fitting : this.#rows.slice(0, fitting).length);
    this.height = this.#shown * this.#pitch - gap;
  }

  /** `ghost` is how many characters the pace caret has passed. */
  draw(frame: Frame, state: State, ghost: number | undefined): void {
    this.#rows.follow(state);
    const caret = caretAfter(state.input);
    const rows = this.#rowsAround(caret);
    for (const [index, { indent, text, copy }] of rows.entries()) {
      frame.write(indent, index * this.#pitch, text);
      frame.write(indent, index * this.#pitch + 1, copy);
    }

    const paced = ghost === undefined ? undefined : locate(rows, spotAt(state.words, ghost));
    if (paced) {
      const { x, index, glyph } = paced;
      const own = glyph === enterGlyph ? 0 : Style.verbatim;
      frame.write(x, index * this.#pitch, glyph || " ", ghostStyle | own);
    }

    const place = locate(rows, caret);
    if (!place) return;
    const y = place.index * this.#pitch + (this.#over ? 0 : 1);
    const { strokes, options, interrupted } = state;
    // A key that stop-on-error held back is shown under the caret until the next.
    if (options.stopOnError && strokes?.right === false && !interrupted) {
      const glyph = this.#over ? place.glyph : strokes.typed.trim();
      frame.write(place.x, y, glyph.trim() || "_", wrongStyle | Style.inverse);
    }
    frame.placeCursor(place.x, y);
  }

  /** One row that is done stays in sight, and the text stops scrolling once its end shows. */
  #rowsAround(caret: Spot): Row[] {
    const behind = this.#shown > 2 ? 1 : 0;
    const top = Math.max(0, this.#rows.indexOf(caret) - behind);
    const missing = this.#shown - this.#rows.slice(top, this.#shown).length;
    return this.#rows.slice(Math.max(0, top - missing), this.#shown);
  }
}
