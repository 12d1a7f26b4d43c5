import { truncate } from "../../../text/layout.ts";
import type { Frame, Size } from "../../../ui/frame.ts";
import { type Line, partsOf } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import type { Attempt } from "../attempt.ts";
import { drawFigures, type Figures, figureRows, labelWidth } from "./figures.ts";
import { type Finding, findingsOf, missedWordsOf } from "./findings.ts";
import { drawSpeedChart, type Second } from "./speed-chart.ts";

export interface Round {
  readonly figures: Figures;
  readonly seconds: readonly Second[];
  /** Undefined where keys were not seen one by one. */
  readonly attempt: Attempt | undefined;
  readonly caption: string;
}

export interface Results {
  readonly minimum: Size;
  draw(frame: Frame): void;
  /** Each word that had a wrong key, once, in the order of the text. */
  readonly missedWords: readonly string[];
}

/** A band of the page. */
interface Band {
  readonly height: number;
  draw(frame: Frame): void;
}

const widest = 72;
/** From this height, a row can be spared under the caption. */
const roomyHeight = 24;
/** Above and below the chart, and above the footer. */
const blankRows = 3;
const chartRows = { least: 5, most: 12 };

function findingRows(findings: readonly Finding[], width: number): Line[] {
  return findings.flatMap(({ label, lines }) =>
    lines(width - labelWidth).map((line, row) => [
      (row === 0 ? label : "").padEnd(labelWidth),
      ...partsOf(line),
    ]),
  );
}

/** The bands that fit: the figures always, then the caption, the findings and the chart. */
function bandsFor(round: Round, findings: readonly Finding[], { width, height }: Size): Band[] {
  const shown = findingRows(findings, width).slice(0, Math.max(0, height - figureRows - 1));
  const captionRoom = height < roomyHeight ? 1 : 2;
  const captionRows = round.caption === "" ? 0 : captionRoom;
  const room = height - captionRows - figureRows - shown.length - blankRows;
  const charted = round.seconds.length > 0 && room >= chartRows.least;
  const bands: Band[] = [
    {
      height: captionRows + figureRows,
      draw(frame) {
        frame.write(0, 0, truncate(round.caption, width), Style.accent | Style.verbatim);
        drawFigures(frame.region({ x: 0, y: captionRows, width, height }), round.figures);
      },
    },
    {
      height: charted ? Math.min(room, chartRows.most) : 0,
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

/** The page shown after a round. */
export function createResults(round: Round): Results {
  const findings = round.attempt ? findingsOf(round.attempt) : [];
  return {
    minimum: { width: 32, height: figureRows + 1 },
    draw(frame) {
      const size = { width: Math.min(widest, frame.width - 2), height: frame.height };
      drawBands(frame.centred(size), bandsFor(round, findings, size));
    },
    missedWords: round.attempt ? missedWordsOf(round.attempt) : [],
  };
}
