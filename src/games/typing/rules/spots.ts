import { itemAt } from "../../../engine/lists.ts";
import type { Word } from "./words.ts";

/** A place in a text. */
export interface Spot {
  readonly word: number;
  readonly position: number;
}

export function compareSpots(one: Spot, other: Spot): number {
  return one.word - other.word || one.position - other.position;
}

/** The place that so many characters and separators lie before. */
export function spotAt(words: readonly Word[], offset: number): Spot {
  let [low, high] = [0, words.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (itemAt(words, middle).start <= offset) low = middle;
    else high = middle - 1;
  }
  return { word: low, position: offset - itemAt(words, low).start };
}
