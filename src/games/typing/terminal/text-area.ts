import { itemAt } from "../../../engine/lists.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { enterGlyph } from "../controls/looks.ts";
import { landingCaret } from "../rules/next-due.ts";
import { compareSpots, type Spot, spotAt } from "../rules/spots.ts";
import type { State } from "../rules/state.ts";
import type { Word } from "../rules/words.ts";
import { typedStyles } from "./looks.ts";
import { cellOf, margin, type Row } from "./row.ts";
import { Rows } from "./rows.ts";

const ghostStyle = Style.accent | Style.inverse;

function locate(rows: readonly Row[], spot: Spot): { index: number; x: number } | undefined {
  const index = rows.findLastIndex(({ start }) => compareSpots(start, spot) <= 0);
  const x = index < 0 ? undefined : cellOf(itemAt(rows, index), spot);
  return x === undefined ? undefined : { index, x };
}

function glyphAt(words: readonly Word[], { word, position }: Spot): string {
  const { characters, endsLine } = itemAt(words, word);
  return characters[position] ?? (endsLine ? enterGlyph : " ");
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
    const caret = landingCaret(state);
    const rows = this.#rowsAround(caret);
    rows.forEach(({ indent, text, copy }, index) => {
      frame.write(indent, index * this.#pitch, text);
      if (copy.length > 0) frame.write(indent, index * this.#pitch + 1, copy);
    });
    if (ghost !== undefined) this.#drawGhost(frame, rows, state.words, ghost);

    const place = locate(rows, caret);
    if (!place) return;
    const y = place.index * this.#pitch + (this.#over ? 0 : 1);
    const { strokes, options, interrupted } = state;
    // A key that stop-on-error held back is shown under the caret until the next.
    if (options.stopOnError && strokes?.right === false && !strokes.unfinished && !interrupted) {
      const glyph = this.#over ? glyphAt(state.words, caret) : strokes.typed.trim();
      frame.write(place.x, y, glyph.trim() || "_", typedStyles.wrong | Style.inverse);
    }
    frame.placeCursor(place.x, y);
  }

  #drawGhost(frame: Frame, rows: readonly Row[], words: readonly Word[], offset: number): void {
    const spot = spotAt(words, offset);
    const place = locate(rows, spot);
    if (!place) return;
    const glyph = glyphAt(words, spot);
    const own = glyph === enterGlyph ? 0 : Style.verbatim;
    frame.write(place.x, place.index * this.#pitch, glyph, ghostStyle | own);
  }

  /** One row that is done stays in sight, and the text stops scrolling once its end shows. */
  #rowsAround(caret: Spot): Row[] {
    const behind = this.#shown > 2 ? 1 : 0;
    const top = Math.max(0, this.#rows.indexOf(caret) - behind);
    const rows = this.#rows.slice(top, this.#shown);
    const missing = Math.min(top, this.#shown - rows.length);
    return missing > 0 ? this.#rows.slice(top - missing, this.#shown) : rows;
  }
}
