// The members of a round's options that serve the course and the keyboard. None changes a score.
import * as v from "valibot";
import { wholeNumber } from "../../../text/checked.ts";

const mostLessons = 200;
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

/** A lesson as the map of the course shows it. */
export interface MapEntry {
  readonly stage: string;
  readonly title: string;
  /** The best speed at which it was passed. */
  readonly passed?: number;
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

export function teachingEntries() {
  const upTo = (length: number) => v.pipe(v.string(), v.maxLength(length));
  const flag = v.optional(v.boolean());
  const figure = v.pipe(v.number(), v.minValue(0), v.maxValue(1e9));
  const place = wholeNumber(1, mostLessons);
  const entry = v.object({ stage: upTo(100), title: upTo(100), passed: v.optional(figure) });
  const keyboard = v.object({
    name: upTo(100),
    text: v.optional(upTo(2 * longestLayout)),
    shown: flag,
    emulated: flag,
  });
  const lesson = v.object({
    number: place,
    of: place,
    id: upTo(100),
    title: upTo(100),
    intro: upTo(1000),
    target: figure,
    taught: upTo(longestLayout),
    last: v.optional(v.object({ wpm: figure, accuracy: figure })),
    holding: v.optional(upTo(100)),
    map: v.optional(v.pipe(v.array(entry), v.minLength(1), v.maxLength(mostLessons))),
  });
  return { keyboard: v.optional(keyboard), lesson: v.optional(lesson), newcomer: flag };
}
