// The members of a round's options that serve the course and the keyboard. None changes a score.

export const mostLessons = 200;
export const longestLayout = 10_000;

export interface KeyboardOption {
  readonly name: string;
  /** The layout as text, unless its name says all. */
  readonly text?: string;
  readonly shown?: boolean;
  readonly emulated?: boolean;
}

export interface Pace {
  readonly wpm: number;
  readonly accuracy: number;
}

export interface Stars {
  readonly passed: boolean;
  readonly accurate: boolean;
  readonly fast: boolean;
}

/** A lesson as the map of the course shows it. */
export interface MapEntry {
  readonly stage: string;
  readonly title: string;
  /** The best speed at which it was passed. */
  readonly passed?: number;
  readonly stars?: Stars;
}

export interface LessonOption {
  readonly number: number;
  readonly of: number;
  /** What its results are kept under. It stays the same when a language adds lessons before it. */
  readonly id: string;
  readonly title: string;
  readonly intro: string;
  /** The speed that passes it. */
  readonly target: number;
  /** Every character that has been taught, this lesson's included. */
  readonly taught: string;
  /** The last try at it, and the key that was slowest then. */
  readonly last?: Pace;
  readonly holding?: string;
  /** Present if the round opens on the map. */
  readonly map?: readonly MapEntry[];
}

export interface TeachingOptions {
  readonly keyboard?: KeyboardOption;
  readonly lesson?: LessonOption;
  /** Whether the player has typed nothing yet, and so is told of the course. */
  readonly newcomer?: boolean;
}
