import type { TeachingOptions } from "./teaching-options.ts";

export const longestPool = 2000;
export const longestPoolWord = 100;
export const longestLanguageTag = 35;
export const longestRun = 200;
export const longestChapter = 200;

/** A place in a book, with the words that stand there, by which it is found again after an edit. */
export interface Place {
  readonly at: number;
  readonly opening: string;
  /** How many words on from there it is. */
  readonly words: number;
}

/** The part of a book that a round is. The numbers are a bookmark's, as a replay must name no file. */
interface Excerpt {
  readonly id: number;
  readonly file?: number;
  readonly head?: number;
  readonly start: Place;
  readonly end: Place;
}

/** A run to race: the milliseconds at which it had passed each `stride` characters. */
export interface Run {
  readonly stride: number;
  readonly times: readonly number[];
}

/** A round needs `text`, or else `pool` and `time`. */
export interface Options extends TeachingOptions {
  readonly text?: string;
  /** The words of an endless text. */
  readonly pool?: readonly string[];
  /** Whether an endless text gets capitals and punctuation. */
  readonly punctuation?: boolean;
  /** Whether an endless text gets numbers. */
  readonly numbers?: boolean;
  /** The time limit, in seconds. */
  readonly time?: number;
  readonly code?: boolean;
  /** Whether each line of `text` is a paragraph. Space or Enter types the break between two. */
  readonly paragraphs?: boolean;
  /** Line entry: the whole text is one move. */
  readonly line?: boolean;
  readonly lazy?: boolean;
  readonly stopOnError?: boolean;
  readonly suddenDeath?: boolean;
  /** A tag such as `fr` or `tr-TR`, which decides punctuation, capitals and lazy spellings. */
  readonly language?: string;
  /** Marks the options of a save or replay of format 1, which is scored as it was then. */
  readonly rulesVersion?: 1;

  // The rest changes no score: it is for the screen and the records.

  /** The name under which bests are kept. */
  readonly mode?: string;
  /** Where the text is from, or what it drills. */
  readonly source?: string;
  /** With `paragraphs`, the lines of `text` that are headings, counted from 0. */
  readonly headings?: readonly number[];
  /** Where in a book the text is, such as "Chapter 3 of 12: The Storm". */
  readonly chapter?: string;
  /** Something to tell the player before the round. */
  readonly note?: string;
  /** Whether the text is made of words that were just missed. */
  readonly practice?: boolean;
  readonly pace?: Run;
  readonly excerpt?: Excerpt;
}
