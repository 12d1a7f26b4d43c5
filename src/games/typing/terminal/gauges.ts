import { minutesAndSeconds } from "../../../text/calendar.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { lineWidth, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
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

export function drawGauges(frame: Frame, { speed, accuracy, progress, counter }: Gauges): void {
  frame.writeRight(0, counter, Style.bold);
  if (accuracy === undefined) {
    const invitation = frame.width < 44 ? "Type to start" : "The clock starts when you type";
    frame.write(0, 0, invitation, Style.muted);
    return;
  }
  const figures = [
    ...(speed === undefined ? [] : [span(speed.padStart(3), Style.accent | Style.bold), " wpm  "]),
    span(accuracy.padStart(3), Style.accent | Style.bold),
    frame.width < 44 ? "%  " : "% right  ",
  ];
  const x = frame.write(0, 0, figures, Style.muted);
  const length = Math.max(0, frame.width - x - lineWidth(counter) - 2);
  const filled = Math.round(progress * length);
  const done = (frame.ascii ? "=" : "━").repeat(filled);
  frame.write(x, 0, [span(done, Style.accent), "─".repeat(length - filled)], Style.muted);
}
