import { clamp } from "../../../../engine/numbers.ts";
import { truncate } from "../../../../text/layout.ts";
import type { Frame, Size } from "../../../../ui/terminal/frame.ts";
import { type Line, lineWidth, partsOf } from "../../../../ui/terminal/line.ts";
import { Style } from "../../../../ui/terminal/style.ts";
import type { Results } from "../../results/results.ts";
import { drawFigures, figureRows, labelWidth } from "./figures.ts";
import { type Finding, findingsIn } from "./findings.ts";
import { goalLine } from "./goal.ts";
import { drawSpeedChart } from "./speed-chart.ts";

/** A band of the page. */
interface Band {
  readonly height: number;
  draw(frame: Frame): void;
}

const widest = { usual: 72, tall: 100 };
const tallHeight = 36;
const shareOfTallWindow = 0.84;
/** From this height, a row can be spared under the caption. */
const roomyHeight = 24;
/** Above and below the chart, and above the footer. */
const blankRows = 3;
const leastCaption = 30;
const chartRows = { least: 5, most: 12 };

function findingRows(findings: readonly Finding[], width: number): Line[] {
  return findings.flatMap(({ label, lines }) =>
    lines(width - labelWidth).map((line, row) => [
      (row === 0 ? label : "").padEnd(labelWidth),
      ...partsOf(line),
    ]),
  );
}

function captionRowsFor({ caption, verdict, coaching }: Results, height: number): number {
  const lines = verdict ? 2 : caption !== "" || coaching?.today ? 1 : 0;
  return lines > 0 && height >= roomyHeight - (verdict ? 2 : 0) ? lines + 1 : lines;
}

function drawCaption(frame: Frame, { caption, verdict, coaching }: Results): void {
  const today = coaching?.today ? goalLine(coaching.today.seconds, coaching.today.goal) : "";
  const headline = verdict?.headline ?? caption;
  const room = frame.width - lineWidth(today) - 2;
  const hasToday = room >= (verdict ? headline.length : leastCaption);
  const tone = verdict ? (verdict.passed ? Style.good : Style.warning) | Style.bold : Style.accent;
  frame.write(0, 0, truncate(headline, hasToday ? room : frame.width), tone | Style.verbatim);
  if (hasToday) frame.writeRight(0, today);
  if (verdict) frame.write(0, 1, truncate(verdict.advice, frame.width), Style.verbatim);
}

/** The bands that fit: the figures always, then the caption, the findings and the chart. */
function bandsFor(round: Results, findings: readonly Finding[], { width, height }: Size): Band[] {
  const captionRows = captionRowsFor(round, height);
  const below = height - captionRows - figureRows;
  const shown = findingRows(findings, width).slice(0, Math.max(0, below));
  const room = below - shown.length;
  const charted = round.seconds.length > 0 && room >= chartRows.least;
  const tallest = Math.max(chartRows.most, room - Math.round(height * (1 - shareOfTallWindow)));
  const bands: Band[] = [
    {
      height: captionRows + figureRows,
      draw(frame) {
        drawCaption(frame, round);
        drawFigures(frame.region({ x: 0, y: captionRows, width, height }), round.figures);
      },
    },
    {
      height: charted ? clamp(room - blankRows, chartRows.least, tallest) : 0,
      draw: (frame) => drawSpeedChart(frame, round.seconds),
    },
    { height: shown.length, draw: (frame) => frame.writeLines(0, 0, shown) },
  ];
  return bands.filter((band) => band.height > 0);
}

function drawBands(frame: Frame, bands: readonly Band[]): void {
  const filled = bands.reduce((rows, band) => rows + band.height, 0);
  const gap = filled + bands.length - 1 <= frame.height ? 1 : 0;
  const { width } = frame;
  const page = frame.centred({ width, height: filled + gap * (bands.length - 1) });
  let y = 0;
  for (const band of bands) {
    band.draw(page.region({ x: 0, y, width, height: band.height }));
    y += band.height + gap;
  }
}

/** The least room in which all the figures show. */
export const leastResults: Size = { width: 32, height: figureRows + 1 };

export function drawResults(frame: Frame, results: Results): void {
  const wanted = frame.height >= tallHeight ? widest.tall : widest.usual;
  const size = { width: Math.min(wanted, frame.width - 2), height: frame.height };
  drawBands(frame.centred(size), bandsFor(results, findingsIn(results), size));
}
