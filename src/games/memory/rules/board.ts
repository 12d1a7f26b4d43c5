import type { Point } from "../../../engine/grid.ts";
import { InputError } from "../../../engine/input-error.ts";
import { count, quoted } from "../../../text/phrases.ts";

export interface Board {
  readonly columns: number;
  readonly rows: number;
}

/** A column's letter and a row's number: `b3`. */
export type Place = string;

const longestSide = 10;
const fewestCards = 4;
const letters = "abcdefghijklmnopqrstuvwxyz";

export function pairsOn({ columns, rows }: Board): number {
  return (columns * rows) / 2;
}

export function formatSize({ columns, rows }: Board): string {
  return `${columns}x${rows}`;
}

export function checkBoard(board: Board): Board {
  const size = formatSize(board);
  const cards = board.columns * board.rows;
  if (![board.columns, board.rows].every((side) => Number.isInteger(side) && side > 0)) {
    throw new InputError(`There is no board of ${size}: a side has 1 to ${longestSide} cards.`);
  }
  if (Math.max(board.columns, board.rows) > longestSide) {
    throw new InputError(
      `A board of ${size} is too large: a side has at most ${longestSide} cards.`,
    );
  }
  const has = `A board of ${size} has ${count(cards, "card")}`;
  if (cards < fewestCards) throw new InputError(`${has}, and a game needs ${fewestCards} or more.`);
  if (cards % 2 === 1) {
    const even = formatSize({ ...board, columns: board.columns + 1 });
    throw new InputError(`${has}, an odd number, so one would have no pair. Try ${even}.`);
  }
  return board;
}

export function parseSize(text: string): Board {
  const [, columns, rows] = /^(\d{1,9}) *[x×] *(\d{1,9})$/i.exec(text.trim()) ?? [];
  if (columns === undefined) {
    throw new InputError(`--size takes columns x rows, such as 6x6, not ${quoted(text)}.`);
  }
  return checkBoard({ columns: Number(columns), rows: Number(rows) });
}

export function columnLetter(x: number): string {
  return letters.charAt(x);
}

export function placeOf({ x, y }: Point): Place {
  return `${columnLetter(x)}${y + 1}`;
}

export function pointOf(place: Place): Point {
  return { x: letters.indexOf(place.charAt(0)), y: Number(place.slice(1)) - 1 };
}

/** The place of a card, counting row by row from 0. */
export function placeAt({ columns }: Board, index: number): Place {
  return placeOf({ x: index % columns, y: Math.floor(index / columns) });
}

/** The reverse of `placeAt`, and -1 for a place that is off the board. */
export function indexAt({ columns, rows }: Board, place: Place): number {
  const { x, y } = pointOf(place);
  const inside = x >= 0 && x < columns && Number.isInteger(y) && y >= 0 && y < rows;
  return inside ? y * columns + x : -1;
}
