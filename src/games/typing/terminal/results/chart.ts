import * as asciichart from "asciichart";
import { itemAt } from "../../../../engine/lists.ts";
import { clamp, mean } from "../../../../engine/numbers.ts";
import type { Frame } from "../../../../ui/terminal/frame.ts";
import { Style } from "../../../../ui/terminal/style.ts";

/** The cells at a chart's left that its scale and axis take. */
export const scaleWidth = 6;

export interface Chart {
  /** The values of the line, evenly spaced, however many. */
  readonly line: readonly number[];
  /** Values to show as dots about the line: no more than a few for each column. */
  readonly dots?: readonly number[];
  /** What no value can pass, and so neither does the scale. */
  readonly ceiling?: number;
}

/** The column that stands for one of `count` evenly spaced values. */
export function columnOf(index: number, count: number, columns: number): number {
  return count < 2 ? columns - 1 : Math.round((index * (columns - 1)) / (count - 1));
}

/** A value for each column: the mean of those in it, or one on the way between its neighbours. */
function resampled(values: readonly number[], columns: number): number[] {
  if (values.length >= columns) {
    const startOf = (column: number) =>
      Math.max(0, Math.ceil(((column - 0.5) * (values.length - 1)) / (columns - 1)));
    return Array.from({ length: columns }, (_, column) =>
      mean(values.slice(startOf(column), startOf(column + 1))),
    );
  }
  return Array.from({ length: columns }, (_, column) => {
    const place = (column * (values.length - 1)) / (columns - 1);
    const before = itemAt(values, Math.floor(place));
    return before + (itemAt(values, Math.ceil(place)) - before) * (place % 1);
  });
}

const roundSteps = [1, 2, 3, 4, 5, 10, 12, 15, 20, 25, 30, 40, 50, 100, 200, 500];

/** A scale of round numbers whose rows hold all the values. */
function scaleFor(values: readonly number[], rows: number, chart: Chart) {
  const least = Math.min(...values);
  const most = Math.max(...values);
  const span = (step: number) => Math.round(most / step) - Math.round(least / step);
  const step = roundSteps.find((one) => span(one) < rows) ?? Math.ceil(most / (rows - 1));
  const centred = Math.round(least / step) - Math.floor((rows - 1 - span(step)) / 2);
  const highest = (chart.ceiling ?? Infinity) - step * (rows - 1);
  return { step, bottom: Math.max(0, Math.min(centred * step, highest)) };
}

/** Fills a frame of three rows or more with a line chart. Its last row is the axis. */
export function drawChart(frame: Frame, chart: Chart): void {
  const columns = frame.width - scaleWidth;
  const rows = frame.height - 1;
  if (columns < 2 || rows < 2 || chart.line.length === 0) return;
  const line = resampled(chart.line, columns);
  const dots = (chart.dots ?? []).map((value, index, { length }) => ({
    column: columnOf(index, length, columns),
    value,
  }));
  const { step, bottom } = scaleFor([...line, ...dots.map(({ value }) => value)], rows, chart);
  const levelOf = (value: number) => clamp(Math.round((value - bottom) / step), 0, rows - 1);

  // Each cell is drawn as the way to the next value, so the last value comes twice.
  const levels = [...line, itemAt(line, columns - 1)].map(levelOf);
  const options = { min: 0, max: rows - 1, height: rows - 1, offset: 2, format: () => "  " };
  for (const [y, art] of asciichart.plot(levels, options).split("\n").entries()) {
    const level = rows - 1 - y;
    const labelled = y % 2 === 0 || rows < 5;
    const label = labelled ? `${bottom + level * step} ┤` : "│";
    frame.write(0, y, label.padStart(scaleWidth), Style.muted);
    const cells = art.slice(art.search(/[┤┼]/) + 1).split("");
    frame.write(scaleWidth, y, cells.join(""), Style.accent);
    for (const { column, value } of dots) {
      const isFree = levelOf(value) === level && cells[column] === " ";
      if (isFree) frame.write(scaleWidth + column, y, "·");
    }
  }
  frame.write(scaleWidth - 1, rows, `╰${"─".repeat(columns)}`, Style.muted);
}
