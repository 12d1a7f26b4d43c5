/** One keystroke of a round, after any combining mark has amended it. Deleting is not one. */
export interface Keystroke {
  /** Milliseconds since the round's first keystroke. */
  readonly at: number;
  /** Milliseconds since the keystroke before. Undefined for the first, and after a deletion or a pause. */
  readonly interval: number | undefined;
  /** The grapheme typed: " " for a space and "\n" for Enter. */
  readonly typed: string;
  /** The grapheme that was due, as a keyboard types it, or undefined past the end of the word. */
  readonly expected: string | undefined;
  /** The grapheme of the text before `expected`, if the keystroke before this one typed it rightly. */
  readonly previous: string | undefined;
  readonly right: boolean;
}

/** A word that the typist reached, without its separator. */
export interface AttemptedWord {
  /** As a keyboard types it. A word cut off by the end of the round is cut to the length typed. */
  readonly expected: string;
  /** The same, never cut. */
  readonly whole: string;
  /** What stood in the input at the end. */
  readonly typed: string;
  /** The word as first typed: each position's first keystroke, before any correction. */
  readonly firstTyped: string;
  /** Whether any keystroke in it was wrong, even one that was mended. */
  readonly missed: boolean;
}

/** What a finished round tells about the typist. */
export interface Attempt {
  readonly keystrokes: readonly Keystroke[];
  readonly words: readonly AttemptedWord[];
}
