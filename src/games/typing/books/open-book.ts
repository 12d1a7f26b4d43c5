import type { Options } from "../rules/options.ts";

export interface Chapter {
  readonly title: string;
  /** Its offset in the book's text. */
  readonly at: number;
  /** What `--chapter` calls it. A preface or a prologue may have none. */
  readonly number?: number | undefined;
}

export interface ListedChapter extends Chapter {
  /** How long it takes to type. */
  readonly time: string;
  readonly isOpen: boolean;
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

/** Some of a book, for someone who does not have its file. */
export interface BookPart {
  readonly extent: "text" | "chapter" | "stretch";
  readonly html: string;
}

/** What the screen knows of the book that a round is from. */
export interface OpenBook {
  /** Undefined for a pipe, which cannot be opened again. */
  readonly shelved: Shelved | undefined;
  readonly title: string;
  readonly chapters: readonly Chapter[];
  /** The offsets of this passage's two ends, and of the body's. */
  readonly at: number;
  readonly until: number;
  readonly start: number;
  readonly end: number;
  /** The characters of text for each offset: fewer than 1 where the offsets count markup too. */
  readonly density: number;
  /** Whether this passage is not where the bookmark was. */
  readonly awayFromBookmark: boolean;
  /** The part with this passage. Code has none. */
  part(): BookPart | undefined;
  /** Chooses the passage of the next round. */
  turnTo(place: "previous" | "next" | Chapter): void;
}

/**
 * The book of a round, from what its dealer kept aside: options go into replays and to other players,
 * who must get neither a path nor a whole book. Only a long text that was opened by itself has one.
 */
export function bookOf({ excerpt }: Options, aside: unknown): OpenBook | undefined {
  return excerpt && (aside as OpenBook | undefined);
}

export function percentDone(at: number, { start, end }: { start: number; end: number }): number {
  return Math.max(0, Math.min(99, Math.floor((100 * (at - start)) / Math.max(1, end - start))));
}

export function withProgress(title: string, percent: number): string {
  return `${title}, ${percent}% done`;
}
