// What stands above a lesson's text: its name, the fingers, and the goal.
import { truncate, wrap } from "../../../text/layout.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { joinFitting, type Line, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { holdingKey, shortfall } from "../course/passing.ts";
import { goalOf } from "../course/verdict.ts";
import { attemptOf } from "../rules/attempt-of.ts";
import type { State } from "../rules/state.ts";
import type { LessonOption, Pace } from "../rules/teaching-options.ts";

/** Before this many keystrokes, the last try says more than this one. */
const tellingKeystrokes = 15;

export class LessonPanel {
  readonly #lesson: LessonOption;
  #goal: readonly Line[];
  #intro = { width: 0, lines: [] as string[] };

  constructor(lesson: LessonOption) {
    this.#lesson = lesson;
    this.#goal = this.#goalParts("last try ", lesson.last, lesson.holding);
  }

  /** Brings the goal's line up to date. Without a pace, the last try's stays. */
  follow(state: State, pace: Pace | undefined): void {
    const attempt = (state.strokes?.count ?? 0) >= tellingKeystrokes && attemptOf(state);
    if (!attempt) return;
    const holding = holdingKey(attempt);
    this.#goal = pace
      ? this.#goalParts("", pace, holding)
      : this.#goalParts("last try ", this.#lesson.last, holding);
  }

  /** The lines that it takes with the whole introduction. With fewer, that is cut short. */
  heightAt(width: number): number {
    return this.#introAt(width).length + 2;
  }

  draw(frame: Frame): void {
    const { number, of, title } = this.#lesson;
    const { width, height } = frame;
    const place = `Lesson ${number} of ${of}  `;
    const name = span(truncate(title, width - place.length), Style.bold | Style.verbatim);
    if (height > 1) frame.write(0, 0, [span(place, Style.accent | Style.bold), name]);
    frame.writeLines(0, 1, this.#introAt(width).slice(0, Math.max(0, height - 2)), Style.verbatim);
    frame.write(0, height - 1, joinFitting(this.#goal, " · ", width), Style.muted);
  }

  #introAt(width: number): string[] {
    if (this.#intro.width !== width)
      this.#intro = { width, lines: wrap(this.#lesson.intro, width) };
    return this.#intro.lines;
  }

  #goalParts(when: string, pace: Pace | undefined, holding: string | undefined): Line[] {
    const parts: Line[] = [["Goal ", span(goalOf(this.#lesson), Style.bold)]];
    if (pace) {
      const gap = shortfall(pace, this.#lesson.target);
      parts.push([when, gap ? span(gap, Style.warning) : span("on target", Style.good)]);
    }
    if (holding)
      parts.push(["work on ", span(holding, Style.warning | Style.bold | Style.verbatim)]);
    return parts;
  }
}
