import { type Direction, type Point, step } from "../../engine/grid.ts";
import { clamp } from "../../engine/numbers.ts";
import { type Refused, refuse } from "../../engine/rules.ts";
import { type Board, columnLetter, indexAt, type Place, placeOf, pointOf } from "./rules/board.ts";

export type Picking =
  | { readonly type: "move"; readonly direction: Direction }
  /** Turns the card under the cursor. */
  | { readonly type: "turn" }
  /** A place's letter or digit. Anything else drops what was half typed. */
  | { readonly type: "spell"; readonly character: string };

/** Picks places without a pointer: by a cursor, or typed as a letter and a number. */
export class Picker {
  readonly #board: Board;
  #cursor: Point = { x: 0, y: 0 };
  #typed = "";
  /** Many people end a typed place with Enter, which must not pick a second time. */
  #justTyped = false;

  constructor(board: Board) {
    this.#board = board;
  }

  get cursor(): Point {
    return this.#cursor;
  }

  /** What is wanted next, while a place is half typed. */
  get prompt(): string | undefined {
    const typed = this.#typed;
    if (typed === "") return undefined;
    if (this.#holdsRowOne) return `${typed}_  Enter for ${typed}, or 0 for ${typed}0.`;
    return `${typed}_  Now the row's number.`;
  }

  /** Drops whatever was half typed, and moves the cursor if the place is on the board. */
  pointAt(place: Place): void {
    this.forget();
    if (indexAt(this.#board, place) >= 0) this.#cursor = pointOf(place);
  }

  forget(): void {
    this.#typed = "";
    this.#justTyped = false;
  }

  /** The place that a step picks, if it picks one. */
  take(picking: Picking): Place | Refused | undefined {
    const typed = this.#typed;
    const held = this.#holdsRowOne ? typed : undefined;
    const justTyped = this.#justTyped;
    this.forget();

    const name = picking.type === "spell" ? picking.character : "";
    if (picking.type === "move") {
      this.#moveTo(step(this.#cursor, picking.direction));
    } else if (picking.type === "turn") {
      return held ?? (justTyped || typed !== "" ? undefined : placeOf(this.#cursor));
    } else if (/^[a-z]$/i.test(name)) {
      const refusal = this.#typeLetter(name.toLowerCase());
      return held ?? refusal;
    } else if (/^\d$/.test(name)) {
      if (typed === "") return refuse("Type the column's letter first.");
      return this.#typeDigit(typed + name);
    }
    return undefined;
  }

  /** On a board of ten rows, `a1` may yet become `a10`. */
  get #holdsRowOne(): boolean {
    return this.#typed.length === 2;
  }

  #typeLetter(letter: string): Refused | undefined {
    const last = columnLetter(this.#board.columns - 1);
    if (letter > last) return refuse(`There is no column ${letter}: the last is ${last}.`);
    this.#typed = letter;
    return undefined;
  }

  #typeDigit(place: Place): Place | undefined {
    this.pointAt(place);
    if (indexAt(this.#board, `${place}0`) >= 0) {
      this.#typed = place;
      return undefined;
    }
    this.#justTyped = true;
    return place;
  }

  #moveTo({ x, y }: Point): void {
    const { columns, rows } = this.#board;
    this.#cursor = { x: clamp(x, 0, columns - 1), y: clamp(y, 0, rows - 1) };
  }
}
