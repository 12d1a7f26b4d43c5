import { type Key, keyAt, type Layout, pressesFor, rows, withAccent } from "./layout.ts";
import { builtInLayout } from "./layouts.ts";

const backslash = { row: rows.top, column: 12 };

const lastColumns = [11, 12, 10, 9];

/** Whether a QWERTY keyboard can press a layout's key. It lacks the one beside the left Shift, for one. */
export function isOnQwerty({ row, column }: Key, layout: Layout): boolean {
  if (row === rows.home && column === 11) return !keyAt(layout, backslash.row, backslash.column);
  return column >= (row === rows.digits ? -1 : 0) && column <= (lastColumns[row] ?? 0);
}

/** Turns what a QWERTY keyboard types into what the same keys type in another layout. */
export class Emulation {
  readonly #qwerty = builtInLayout("qwerty");
  readonly #layout: Layout;
  /** A dead accent that is waiting for its letter. */
  #accent: string | undefined;

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  /** The characters that a key types: none for a dead accent, and two if it then fits no letter. */
  type(character: string): string[] {
    const typed = this.#translated(character);
    const accent = this.#accent;
    this.#accent = undefined;
    if (accent !== undefined) {
      if (typed === " ") return [accent];
      const joined = withAccent(typed, accent);
      return joined === undefined ? [accent, typed] : [joined];
    }
    if (!this.#layout.dead.includes(typed)) return [typed];
    this.#accent = typed;
    return [];
  }

  /** Drops a waiting accent, as Backspace does, and tells whether there was one. */
  dropAccent(): boolean {
    const waited = this.#accent !== undefined;
    this.#accent = undefined;
    return waited;
  }

  /** What Alt with a QWERTY key types, since Alt stands in for AltGr. */
  withAlt(character: string): string | undefined {
    const [press] = pressesFor(this.#qwerty, character);
    const third = press && this.#keyInPlaceOf(press.key)?.altGr;
    return press?.held ? third?.toUpperCase() : third;
  }

  #translated(character: string): string {
    const [press] = pressesFor(this.#qwerty, character);
    const key = press && this.#keyInPlaceOf(press.key);
    return (press?.held ? key?.shifted : key?.plain) ?? character;
  }

  /** European keyboards have QWERTY's backslash key at the end of the home row. */
  #keyInPlaceOf({ row, column }: Key): Key | undefined {
    const moved = row === backslash.row && column === backslash.column;
    return (
      keyAt(this.#layout, row, column) ?? (moved ? keyAt(this.#layout, rows.home, 11) : undefined)
    );
  }
}
