import { judged, lastTyped } from "../rules/entries.ts";
import { compareSpots, type Spot } from "../rules/spots.ts";
import { type Caret, caretAfter, type Entry, type State } from "../rules/state.ts";
import { layRow, type Page, type Row } from "./row.ts";

/**
 * A round's text broken into rows of one width. Rows are laid out only when they are asked for, and
 * again only when a key changes them, so that a key costs the same anywhere in any text.
 */
export class Rows {
  readonly width: number;
  readonly #over: boolean;
  /** Where each row starts, as far as that is known. */
  readonly #starts: Spot[] = [{ word: 0, position: 0 }];
  /** The rows that were last shown, by number. Those that have scrolled away are not kept. */
  readonly #laid = new Map<number, Row>();
  /** The last entry of each word that has any. */
  readonly #lastEntries: Entry[] = [];
  #input: Entry | undefined;
  #words: State["words"] = [];

  constructor(width: number, over: boolean) {
    this.width = width;
    this.#over = over;
  }

  /** Catches up with a state, however many keys it is ahead. */
  follow({ input, words }: State): void {
    const grew = words !== this.#words;
    if (input === this.#input && !grew) return;
    const before = caretAfter(this.#input);
    // An unfinished character before the change is drawn anew, as it may no longer be the latest.
    const common = judged(this.#copyInput(input));
    this.#input = input;
    this.#words = words;
    if (grew) this.#laid.clear();
    this.#layAgain(caretAfter(common), before, caretAfter(input));
  }

  /** Up to `count` rows from `first` on. */
  slice(first: number, count: number): Row[] {
    const rows: Row[] = [];
    for (let number = first; number < first + count; number++) {
      const row = this.#rowAt(number);
      if (!row) break;
      rows.push(row);
    }
    if (this.#laid.size > 2 * count) {
      this.#laid.clear();
      for (const [index, row] of rows.entries()) this.#laid.set(first + index, row);
    }
    return rows;
  }

  /** The number of the row that holds a spot. */
  indexOf(spot: Spot): number {
    for (let number = this.#knownIndexOf(spot); ; number++) {
      const next = this.#rowAt(number)?.next;
      if (!next || compareSpots(next, spot) > 0) return number;
    }
  }

  #knownIndexOf(spot: Spot): number {
    const index = this.#starts.findLastIndex((start) => compareSpots(start, spot) <= 0);
    return Math.max(0, index);
  }

  #rowAt(number: number): Row | undefined {
    while (this.#starts.length <= number && this.#rowAt(this.#starts.length - 1)?.next);
    const start = this.#starts[number];
    if (!start) return undefined;
    let row = this.#laid.get(number);
    if (!row || compareSpots(row.start, start) !== 0) {
      row = layRow(this.#page, start);
      this.#laid.set(number, row);
    }
    if (row.next) this.#starts[number + 1] = row.next;
    return row;
  }

  get #page(): Page {
    return {
      words: this.#words,
      lastEntries: this.#lastEntries,
      latest: lastTyped(this.#input),
      caretWord: caretAfter(this.#input).word,
      width: this.width,
      over: this.#over,
    };
  }

  /** Brings the last entries up to date, and returns the last entry that has not changed. */
  #copyInput(input: Entry | undefined): Entry | undefined {
    const lastEntries = this.#lastEntries;
    let [old, fresh] = [this.#input, input];
    while (old !== fresh) {
      if (old && old.count >= (fresh?.count ?? 0)) old = old.before;
      else fresh = fresh?.before;
    }
    const changed: Entry[] = [];
    const from = old?.word ?? 0;
    for (let entry = input; entry && entry.word >= from; entry = entry.wordBefore) {
      changed.push(entry);
    }
    lastEntries.length = from;
    for (const entry of changed.reverse()) lastEntries.push(entry);
    return old;
  }

  /** Forgets the rows that a change touches. Those below stand if they still start where they did. */
  #layAgain(from: Caret, before: Caret, after: Caret): void {
    const lastWord = Math.max(before.word, after.word);
    // Entering or leaving a word changes the looks of all of it. A change at the very start of a
    // row may let that character back into the row above.
    const crossed = lastWord !== from.word;
    const first = { word: from.word, position: crossed ? 0 : Math.max(0, from.position - 1) };
    const position = crossed ? Infinity : Math.max(before.position, after.position);
    const firstRow = this.#knownIndexOf(first);
    this.#starts.length = firstRow + 1;
    this.#laid.forEach((row, number) => {
      const beyond = compareSpots(row.start, { word: lastWord, position }) > 0;
      if (number >= firstRow && !beyond) this.#laid.delete(number);
    });
  }
}
