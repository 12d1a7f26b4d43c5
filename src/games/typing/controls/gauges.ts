import { minutesAndSeconds } from "../../../text/calendar.ts";
import { rightCharacters, wordsAMinute } from "../rules/score.ts";
import { caretAfter, offsetAfter, type State } from "../rules/state.ts";
import { lengthOf } from "../rules/words.ts";

/** How a round stands. */
export interface Gauges {
  /** Undefined if the player has hidden it. */
  readonly speed: string | undefined;
  /** Undefined before the first keystroke. */
  readonly accuracy: string | undefined;
  readonly progress: number;
  /** The time that is left, or the words that are done. */
  readonly counter: string;
}

/** Before this many milliseconds a speed is mostly chance. */
const shortestSample = 500;

export function readGauges({ input, strokes, words, options }: State, elapsed: number): Gauges {
  const measured = elapsed >= shortestSample;
  const speed = measured ? String(Math.round(wordsAMinute(rightCharacters(input), elapsed))) : "-";
  // Rounded down, so that only a round without a slip shows 100.
  const accuracy = strokes && String(Math.floor((100 * strokes.rightCount) / strokes.count));
  if (options.time === undefined) {
    const total = String(words.length);
    const counter = `${String(caretAfter(input).word).padStart(total.length)}/${total}`;
    return { speed, accuracy, counter, progress: offsetAfter(input, words) / lengthOf(words) };
  }
  const seconds = Math.min(options.time, Math.floor(elapsed / 1000));
  const counter = minutesAndSeconds(options.time - seconds).padStart(
    minutesAndSeconds(options.time).length,
  );
  return { speed, accuracy, counter, progress: seconds / options.time };
}
