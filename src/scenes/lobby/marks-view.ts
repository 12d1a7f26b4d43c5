import type { Marks, PupilMarks } from "../../app/live-homework/class-marks.ts";
import { classSentence, pointsShown } from "../../app/live-homework/wording.ts";
import { textWidth } from "../../text/graphemes.ts";
import { padEnd } from "../../text/layout.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { type Line, lineWidth, span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";

const cellWidth = 3;
const columnGap = 4;
const signs = {
  right: ["✓", Style.good],
  partly: ["✓", Style.warning],
  wrong: ["×", Style.bad],
  doubtful: ["?", Style.warning],
  begun: ["~", Style.accent],
  missing: ["·", Style.muted],
} as const;

function pupilLine({ name, cells, total }: PupilMarks, { tasks }: Marks, nameWidth: number): Line {
  return [
    span(padEnd(name, nameWidth), Style.verbatim),
    ...cells.map((cell, at) => {
      const [sign, style] = signs[cell.state];
      return span(String(pointsShown(cell, tasks[at]) ?? sign).padStart(cellWidth), style);
    }),
    span(String(total).padStart(7), Style.bold),
  ];
}

/** The grid of pupils and tasks, in as many columns as fit. It gives the pages that it needs. */
export function drawMarks(body: Frame, marks: Marks, page: number): number {
  const { tasks, pupils, most, title } = marks;
  const nameWidth = Math.max(4, ...pupils.map(({ name }) => textWidth(name)));
  const numbers = tasks.map((_, at) => String(at + 1).padStart(cellWidth)).join("");
  const heading = span(padEnd("", nameWidth) + numbers + `of ${most}`.padStart(7), Style.muted);
  const step = lineWidth(heading) + columnGap;
  const rows = Math.max(1, body.height - 5);
  const fitting = Math.max(1, Math.floor((body.width + columnGap) / step));
  const columns = Math.min(fitting, Math.max(1, Math.ceil(pupils.length / rows)));
  const pages = Math.max(1, Math.ceil(pupils.length / (rows * columns)));
  const first = (page % pages) * rows * columns;
  const left = Math.max(0, Math.floor((body.width + columnGap - columns * step) / 2));
  body.writeCentred(0, `${title}: ${classSentence(marks)}`, Style.bold);
  for (let column = 0; column < columns; column++) {
    const own = pupils.slice(first + column * rows, first + (column + 1) * rows);
    const lines = own.map((pupil) => pupilLine(pupil, marks, nameWidth));
    if (own.length > 0) body.writeLines(left + column * step, 2, [heading, ...lines]);
  }
  const key = "✓ right   × wrong   ~ working   ? not marked   · not begun";
  body.writeCentred(body.height - 1, key, Style.muted);
  return pages;
}
