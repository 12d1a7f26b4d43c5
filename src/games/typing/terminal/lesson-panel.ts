// What stands above a lesson's text: its name, the fingers, and the goal.
import { truncate, wrap } from "../../../text/layout.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { joinFitting, type Line, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { LessonGoal } from "../controls/lesson-goal.ts";
import type { LessonOption } from "../rules/teaching-options.ts";

function goalParts({ text, measured, gap, holding }: LessonGoal): Line[] {
  const parts: Line[] = [["Goal ", span(text, Style.bold)]];
  if (measured) {
    const when = measured === "last try" ? "last try " : "";
    parts.push([when, gap ? span(gap, Style.warning) : span("on target", Style.good)]);
  }
  if (holding) parts.push(["work on ", span(holding, Style.warning | Style.bold | Style.verbatim)]);
  return parts;
}

export class LessonPanel {
  readonly #lesson: LessonOption;
  #intro = { width: 0, lines: [] as string[] };

  constructor(lesson: LessonOption) {
    this.#lesson = lesson;
  }

  /** The lines that it takes with the whole introduction. With fewer, that is cut short. */
  heightAt(width: number): number {
    return this.#introAt(width).length + 2;
  }

  draw(frame: Frame, goal: LessonGoal): void {
    const { number, of, title } = this.#lesson;
    const { width, height } = frame;
    const place = `Lesson ${number} of ${of}  `;
    const name = span(truncate(title, width - place.length), Style.bold | Style.verbatim);
    if (height > 1) frame.write(0, 0, [span(place, Style.accent | Style.bold), name]);
    frame.writeLines(0, 1, this.#introAt(width).slice(0, Math.max(0, height - 2)), Style.verbatim);
    frame.write(0, height - 1, joinFitting(goalParts(goal), " · ", width), Style.muted);
  }

  #introAt(width: number): string[] {
    if (this.#intro.width !== width)
      this.#intro = { width, lines: wrap(this.#lesson.intro, width) };
    return this.#intro.lines;
  }
}
