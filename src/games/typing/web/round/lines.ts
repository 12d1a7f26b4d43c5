import { closingMark } from "../../controls/looks.ts";
import { compareSpots, type Spot } from "../../rules/spots.ts";
import type { Word } from "../../rules/words.ts";

/** A word, or as much of a very long one as a line holds. */
export interface Piece extends Spot {
  /** The position at which the next piece begins, or Infinity if this one ends its word. */
  readonly until: number;
}

export interface Line {
  readonly start: Spot;
  /** Where the next line starts, if there is one. */
  readonly next: Spot | undefined;
  /** In characters. */
  readonly indent: number;
  readonly pieces: readonly Piece[];
}

/** A text broken into lines of one width, only as far as they are asked for. No key moves a break. */
export class Lines {
  readonly #widthOf: (text: string) => number;
  readonly #width: number;
  readonly #blank: number;
  readonly #lines: Line[] = [];
  #words: readonly Word[] = [];

  constructor(width: number, widthOf: (text: string) => number) {
    this.#widthOf = widthOf;
    this.#blank = widthOf(" ");
    this.#width = width - this.#blank;
  }

  /** An endless text grows at its end. */
  follow(words: readonly Word[]): void {
    if (words !== this.#words && !this.#lines.at(-1)?.next) this.#lines.pop();
    this.#words = words;
  }

  at(number: number): Line | undefined {
    const lines = this.#lines;
    while (lines.length <= number) {
      const start = lines.length === 0 ? { word: 0, position: 0 } : lines.at(-1)?.next;
      if (!start) break;
      lines.push(this.#lineFrom(start));
    }
    return lines[number];
  }

  /** The number of the line that holds a spot. */
  numberOf(spot: Spot): number {
    const known = this.#lines.findLastIndex(({ start }) => compareSpots(start, spot) <= 0);
    for (let number = Math.max(0, known); ; number++) {
      const next = this.at(number)?.next;
      if (!next || compareSpots(next, spot) > 0) return number;
    }
  }

  #lineFrom(start: Spot): Line {
    const words = this.#words;
    const wanted = start.position === 0 ? (words[start.word]?.indent ?? 0) : 0;
    const indent = Math.min(wanted, Math.floor(this.#width / this.#blank / 2));
    const pieces: Piece[] = [];
    const line = (next?: Spot) => ({ start, next, indent, pieces });
    let room = this.#width - indent * this.#blank;
    for (let spot = start, word = words[spot.word]; word; word = words[spot.word]) {
      const { until, width } = this.#fitting(word, spot.position, room);
      const hangs = closingMark.test(word.text) && room >= 0;
      if (until !== Infinity && pieces.length > 0 && !hangs) return line(spot);
      pieces.push({ ...spot, until: hangs ? Infinity : until });
      if (until !== Infinity && !hangs) return line({ word: spot.word, position: until });
      room -= width + (word.separator === "" ? 0 : this.#blank);
      spot = { word: spot.word + 1, position: 0 };
      if (word.endsLine) return line(spot);
    }
    return line();
  }

  /** How much of a word fits from a position on. It is never less than one character. */
  #fitting({ characters }: Word, from: number, room: number): { until: number; width: number } {
    // No character is narrower than a quarter of a blank, so the rest of a long word is not measured.
    const most = Math.max(1, Math.ceil((4 * room) / this.#blank));
    let until = Math.min(characters.length, from + most);
    let width = this.#widthOf(characters.slice(from, until).join(""));
    if (width <= room && until === characters.length) return { until: Infinity, width };
    while (width > room && until > from + 1) {
      until = from + Math.max(1, Math.floor(((until - from) * room) / width));
      width = this.#widthOf(characters.slice(from, until).join(""));
    }
    // A last character that does not fit waits for the next line, unless it has this one to itself.
    return { until: until === characters.length && room === this.#width ? Infinity : until, width };
  }
}
