import { itemAt } from "../../../engine/lists.ts";
import { judged, lastTyped } from "../rules/entries.ts";
import { type Caret, caretAfter, type Entry, type State } from "../rules/state.ts";
import { compareSpots, layRow, type Page, type Row, type Spot } from "./row.ts";

/**
 * A round's text broken into rows of one width. Rows are laid out only when they are asked for, and
 * again only when a key changes them, so that a key costs the same anywhere in any text.
 */
export class Rows {
  readonly width: number;
  readonly #over: boolean;
  readonly #rows: Row[] = [];
  readonly #entries: Entry[][] = [];
  /** The most rows that were asked for at once. So many below a change are worth keeping. */
  #mostShown = 0;
  #input: Entry | undefined;
  #words: State["words"] = [];

  constructor(width: number, over: boolean) {
    this.width = width;
    this.#over = over;
  }

  /** Catches up with a state, however many keys it is ahead. */
  follow({ input, words }: State): void {
    const before = caretAfter(this.#input);
    // An unfinished character before the change is drawn anew, as it may no longer be the latest.
    const common = judged(this.#copyInput(input));
    const grew = words !== this.#words;
    const changed = input !== this.#input || grew;
    this.#input = input;
    this.#words = words;
    if (changed) this.#layAgain(caretAfter(common), [before, caretAfter(input)], grew);
  }

  /** Up to `count` rows from `first` on. */
  slice(first: number, count: number): Row[] {
    this.#mostShown = Math.max(this.#mostShown, count);
    while (this.#rows.length < first + count && this.#layNext());
    return this.#rows.slice(first, first + count);
  }

  /** The number of the row that holds a spot. */
  indexOf(spot: Spot): number {
    const reaches = () => {
      const last = this.#rows.at(-1);
      return last !== undefined && (!last.next || compareSpots(last.next, spot) > 0);
    };
    while (!reaches() && this.#layNext());
    return this.#laidIndexOf(spot);
  }

  #laidIndexOf(spot: Spot): number {
    const index = this.#rows.findLastIndex(({ start }) => compareSpots(start, spot) <= 0);
    return Math.max(0, index);
  }

  get #page(): Page {
    const caretWord = caretAfter(this.#input).word;
    const entries = this.#entries;
    const latest = lastTyped(this.#input);
    return { words: this.#words, entries, latest, caretWord, width: this.width, over: this.#over };
  }

  #nextStart(): Spot | undefined {
    const last = this.#rows.at(-1);
    return last ? last.next : { word: 0, position: 0 };
  }

  #layNext(): boolean {
    const start = this.#nextStart();
    if (start) this.#rows.push(layRow(this.#page, start));
    return start !== undefined;
  }

  /** Brings the table of entries up to date, and returns the last entry that has not changed. */
  #copyInput(input: Entry | undefined): Entry | undefined {
    const added: Entry[] = [];
    let [old, fresh] = [this.#input, input];
    while (old !== fresh) {
      if (old && old.count >= (fresh?.count ?? 0)) {
        itemAt(this.#entries, old.word).pop();
        old = old.before;
      } else if (fresh) {
        added.push(fresh);
        fresh = fresh.before;
      }
    }
    for (const entry of added.reverse()) {
      if (entry.word === this.#entries.length) this.#entries.push([]);
      itemAt(this.#entries, entry.word).push(entry);
    }
    return old;
  }

  #layAgain(from: Caret, carets: readonly Caret[], grew: boolean): void {
    const lastWord = Math.max(...carets.map(({ word }) => word));
    // Entering or leaving a word changes the looks of all of it. A change at the very start of a
    // row may let that character back into the row above.
    const crossed = lastWord !== from.word;
    const first = { word: from.word, position: crossed ? 0 : Math.max(0, from.position - 1) };
    const reach = crossed ? Infinity : Math.max(...carets.map(({ position }) => position));
    const stale = this.#rows.splice(this.#laidIndexOf(first));
    for (const row of grew ? [] : stale.slice(0, this.#mostShown + 1)) {
      const start = this.#nextStart();
      if (!start) return;
      const beyond = compareSpots(row.start, { word: lastWord, position: reach }) > 0;
      const stands = beyond && compareSpots(row.start, start) === 0;
      this.#rows.push(stands ? row : layRow(this.#page, start));
    }
  }
}
