import { clamp } from "../../engine/numbers.ts";
import { grouped } from "../../text/phrases.ts";
import type { Frame } from "./frame.ts";
import { Style } from "./style.ts";

export interface Column {
  /** Undefined leaves a gap. A value of 0 still shows. */
  readonly value: number | undefined;
  readonly style: Style;
}

export interface ColumnChart {
  /** The oldest first. If they do not all fit, the newest are drawn. */
  readonly columns: readonly Column[];
  /** Puts the newest column at the right, and counts the gaps before the oldest as shown. */
  readonly fromRight?: boolean;
  /** The words under the first and the last of so many columns. */
  ends(shown: number): readonly [first: string, last: string];
}

const eighths = " ▁▂▃▄▅▆▇█";
const widestColumn = 8;

function drawColumn(frame: Frame, x: number, width: number, fraction: number, style: Style): void {
  const height = Math.max(1, Math.round(fraction * frame.height * 8));
  for (let row = 0; row * 8 < height; row++) {
    const glyph = eighths.charAt(Math.min(8, height - row * 8));
    frame.write(x, frame.height - 1 - row, glyph.repeat(width), style);
  }
}

/** Columns that rise from 0, with a scale at the left and words beneath. It needs 4 rows. */
export function drawColumnChart(frame: Frame, chart: ColumnChart): void {
  const { columns, fromRight, ends } = chart;
  const highest = (some: readonly Column[]) =>
    Math.ceil(some.reduce((most, { value = 0 }) => Math.max(most, value), 1));
  const gutter = grouped(highest(columns)).length + 2;
  const plot = frame.region({ x: gutter, y: 0, width: frame.width, height: frame.height - 2 });
  if (plot.width < 2 || plot.height < 2) return;
  const pitch = clamp(Math.floor(plot.width / columns.length), 2, widestColumn);
  const fitting = Math.floor(plot.width / pitch);
  const gaps = fromRight
    ? Array<Column>(fitting).fill({ value: undefined, style: Style.plain })
    : [];
  const shown = [...gaps, ...columns].slice(-fitting);
  const top = highest(shown);
  for (let y = 0; y < plot.height; y++) {
    const label = y === 0 ? grouped(top) : "";
    frame.write(0, y, `${label.padStart(gutter - 2)} ${label ? "┤" : "│"}`, Style.muted);
  }
  frame.write(
    0,
    plot.height,
    `${"0".padStart(gutter - 2)} ╰${"─".repeat(plot.width)}`,
    Style.muted,
  );
  for (const [index, { value, style }] of shown.entries()) {
    if (value !== undefined) drawColumn(plot, index * pitch + 1, pitch - 1, value / top, style);
  }
  const [first, last] = ends(shown.length);
  const firstEnd = frame.write(gutter + 1, frame.height - 1, first, Style.muted);
  if (last === first) return;
  const lastStart = Math.max(firstEnd + 2, gutter + shown.length * pitch - last.length);
  frame.write(lastStart, frame.height - 1, last, Style.muted);
}
