import { itemAt } from "../../../../engine/lists.ts";
import { mean } from "../../../../engine/numbers.ts";
import { localDate } from "../../../../text/calendar.ts";
import { count } from "../../../../text/phrases.ts";
import type { Frame } from "../../../../ui/terminal/frame.ts";
import { span } from "../../../../ui/terminal/line.ts";
import { Style } from "../../../../ui/terminal/style.ts";
import { recentRounds } from "../../records/digest.ts";
import { type Progress, recentAverage } from "../../statistics/progress.ts";
import { drawChart, scaleWidth } from "../results/chart.ts";

/** More rounds would be a cloud. The line is then their mean for each column. */
const mostDots = 200;
const wideFrom = 60;

interface Measure {
  readonly title: string;
  readonly unit: string;
  readonly values: readonly number[];
  readonly ceiling?: number;
}

function drawMeasure(frame: Frame, { title, unit, values, ceiling }: Measure): void {
  const figure = (value: number) => span(`${value.toFixed(2)}${unit}`, Style.bold);
  const recent = `last ${count(Math.min(recentRounds, values.length), "round")} `;
  const overall =
    values.length > recentRounds && frame.width >= wideFrom
      ? ["   all ", figure(mean(values))]
      : [];
  frame.write(scaleWidth - 1, 0, title, Style.accent);
  frame.writeRight(0, [recent, figure(recentAverage(values)), ...overall], Style.muted);
  const plot = frame.region({ x: 0, y: 1, width: frame.width, height: frame.height - 1 });
  if (values.length > mostDots) {
    drawChart(plot, { line: values, ceiling });
  } else {
    const line = values.map((_, index) => recentAverage(values, index));
    drawChart(plot, { line, dots: values, ceiling });
  }
}

/** Speed above accuracy, round by round. */
export function drawProgress(frame: Frame, { results, speeds, accuracies }: Progress): void {
  const { width, height } = frame;
  if (results.length === 0) {
    const message = "Rounds that can set a record are charted here.";
    frame.writeCentred(Math.floor(height / 2) - 1, message, Style.muted);
    return;
  }
  const split = Math.round(height * 0.55);
  const above = frame.region({ x: 0, y: 0, width: width - 1, height: split });
  const below = frame.region({ x: 0, y: split + 1, width: width - 1, height: height - split - 2 });
  drawMeasure(above, { title: "Speed", unit: " wpm", values: speeds });
  drawMeasure(below, { title: "Accuracy", unit: "%", values: accuracies, ceiling: 100 });

  const legend = frame.region({
    x: scaleWidth,
    y: height - 1,
    width: width - scaleWidth - 1,
    height: 1,
  });
  const line = span("──", Style.accent);
  const key =
    results.length > mostDots
      ? [line, ` average through ${count(results.length, "round")}`]
      : ["· a round   ", line, ` average of ${recentRounds}`];
  legend.write(0, 0, localDate(itemAt(results, 0).at), Style.muted);
  if (width >= wideFrom) legend.writeCentred(0, key, Style.muted);
  legend.writeRight(0, localDate(itemAt(results, results.length - 1).at), Style.muted);
}
