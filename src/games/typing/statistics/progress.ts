import type { Finished } from "../../../contract/records.ts";
import { itemAt } from "../../../engine/lists.ts";
import { mean } from "../../../engine/numbers.ts";
import { count } from "../../../text/phrases.ts";
import type { Frame } from "../../../ui/frame.ts";
import { span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import { drawChart, scaleWidth } from "../results/chart.ts";

/** How many rounds the recent average covers. */
export const recentRounds = 10;
const largest = { width: 110, height: 32 };

export function valuesOf(results: readonly Finished[], figure: string): number[] {
  return results.map((result) => result.figures[figure]).filter((value) => value !== undefined);
}

/** The mean of the rounds up to and including one; by default, the last. */
export function recentAverage(values: readonly number[], last = values.length - 1): number {
  return mean(values.slice(Math.max(0, last + 1 - recentRounds), last + 1));
}

interface Measure {
  readonly title: string;
  readonly unit: string;
  readonly values: readonly number[];
  readonly averages: readonly number[];
  readonly ceiling?: number;
}

function drawMeasure(frame: Frame, { title, unit, values, averages, ceiling }: Measure): void {
  const figure = (value: number) => span(`${value.toFixed(2)}${unit}`, Style.bold);
  const recent = `last ${count(Math.min(recentRounds, values.length), "round")} `;
  const overall = values.length > recentRounds ? ["   all ", figure(mean(values))] : [];
  frame.write(scaleWidth - 1, 0, title, Style.accent);
  frame.writeRight(0, [recent, figure(recentAverage(values)), ...overall], Style.muted);
  const plot = frame.region({ x: 0, y: 1, width: frame.width, height: frame.height - 1 });
  drawChart(plot, { line: averages, dots: values, ceiling });
}

function dateOf({ at }: Finished): string {
  // biome-ignore lint/style/noRestrictedGlobals: it names a stored time, and reads no clock.
  const date = new Date(at);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** Draws speed above accuracy, round by round. The averages are worked out once, when first drawn. */
export function progressPage(results: readonly Finished[]): (frame: Frame) => void {
  const measure = (figure: string) => {
    const values = valuesOf(results, figure);
    return { values, averages: values.map((_, index) => recentAverage(values, index)) };
  };
  let measures: readonly [Measure, Measure] | undefined;

  return (frame) => {
    if (results.length === 0) {
      const middle = Math.floor(frame.height / 2) - 1;
      frame.writeCentred(middle, "Finish a round, and your progress is charted here.", Style.muted);
      return;
    }
    measures ??= [
      { title: "Speed", unit: " wpm", ...measure("wpm") },
      { title: "Accuracy", unit: "%", ceiling: 100, ...measure("accuracy") },
    ];
    const width = Math.min(frame.width - 2, largest.width);
    const height = Math.min(frame.height, largest.height);
    const page = frame.centred({ width, height });
    const split = Math.round(height * 0.55);
    drawMeasure(page.region({ x: 0, y: 0, width, height: split }), measures[0]);
    drawMeasure(
      page.region({ x: 0, y: split + 1, width, height: height - split - 2 }),
      measures[1],
    );

    const legend = page.region({ x: scaleWidth, y: height - 1, width, height: 1 });
    const key = ["· rounds   ", span("─", Style.accent), ` average of ${recentRounds}`];
    legend.write(0, 0, dateOf(itemAt(results, 0)), Style.muted);
    legend.writeCentred(0, key, Style.muted);
    legend.writeRight(0, dateOf(itemAt(results, results.length - 1)), Style.muted);
  };
}
