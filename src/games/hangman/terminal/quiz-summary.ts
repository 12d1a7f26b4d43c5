import { truncate, wrap } from "../../../text/layout.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { type Line, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { meter } from "../../../ui/terminal/widgets.ts";
import type { QuizSummary } from "../rules/quiz.ts";
import { quizScore } from "../wording.ts";

const widestMeter = 30;

export function drawQuizSummary(frame: Frame, summary: QuizSummary): void {
  const { right, of, missed } = summary;
  const score: Line[] = [
    span(quizScore(summary), Style.bold),
    meter(right / of, Math.min(widestMeter, frame.width), Style.good),
  ];
  const words = missed.length > 0 ? wrap(`Missed: ${missed.join(", ")}`, frame.width - 1) : [];
  const room = frame.height - score.length;
  const shown = words.slice(0, room).map((row, index) => {
    const text = index === room - 1 && words.length > room ? truncate(`${row}…`, frame.width) : row;
    return span(text, Style.bad | Style.verbatim);
  });
  const lines = [...score, ...(words.length < room ? [""] : []), ...shown];
  const block = frame.centred({ width: frame.width, height: lines.length });
  for (const [y, line] of lines.entries()) block.writeCentred(y, line);
}
