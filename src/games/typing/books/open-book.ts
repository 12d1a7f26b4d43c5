import type { Options } from "../rules/options.ts";

export interface Chapter {
  readonly title: string;
  /** Its offset in the book's text. */
  readonly at: number;
  /** What `--chapter` calls it. A preface or a prologue may have none. */
  readonly number?: number | undefined;
}

/** A book as the shelf lists it. */
export interface Shelved {
  readonly id: number;
  readonly path: string;
  readonly title: string;
  /** How it was opened. */
  readonly code: boolean;
  readonly raw: boolean;
  /** The offsets between which progress is measured. */
  readonly start: number;
  readonly end: number;
}

/** What the screen knows of the book that a round is from. */
export interface OpenBook {
  /** Undefined for a pipe, which cannot be opened again. */
  readonly shelved: Shelved | undefined;
  readonly chapters: readonly Chapter[];
  /** The offsets of this passage, and of the body's two ends. */
  readonly at: number;
  readonly start: number;
  readonly end: number;
  /** The characters of text for each offset: fewer than 1 where the offsets count markup too. */
  readonly density: number;
  /** Whether this passage is not where the bookmark was. */
  readonly awayFromBookmark: boolean;
  /** Chooses the passage of the next round. */
  turnTo(place: "previous" | "next" | Chapter): void;
}

// Options go into replays and to other players, who must get neither a path nor a whole book.
const openBooks = new WeakMap<object, OpenBook>();

export function attachBook(excerpt: NonNullable<Options["excerpt"]>, book: OpenBook): void {
  openBooks.set(excerpt, book);
}

/** Undefined in a replay, and for any text but a long one that was opened by itself. */
export function bookOf({ excerpt }: Options): OpenBook | undefined {
  return excerpt && openBooks.get(excerpt);
}

export function percentDone(at: number, { start, end }: { start: number; end: number }): number {
  return Math.max(0, Math.min(99, Math.floor((100 * (at - start)) / Math.max(1, end - start))));
}
