import type { CommonValues } from "../../contract/common-flags.ts";
import { type Cells, Frame } from "../../ui/terminal/frame.ts";
import type { Line } from "../../ui/terminal/line.ts";

/** Turns what would be drawn into lines of text. */
export interface Printer {
  readonly width: number;
  /** Whether a screen reader is listening, which wants sentences and no drawings. */
  readonly spoken: boolean;
  lines(lines: readonly Line[]): string[];
  drawing(height: number, draw: (frame: Frame) => void): string[];
}

export interface PrinterOptions extends Pick<CommonValues, "ascii" | "spoken"> {
  readonly width?: number;
  /** Gives the rows of cells in colour. Without it, they are plain text. */
  readonly colour?: ((cells: Cells) => string[]) | undefined;
}

function plainRows(cells: Cells): string[] {
  const rows = cells.rows();
  return rows.slice(rows.findIndex(Boolean), rows.findLastIndex(Boolean) + 1);
}

export function createPrinter({ ascii, spoken, width = 78, colour }: PrinterOptions): Printer {
  function drawing(height: number, draw: (frame: Frame) => void): string[] {
    const frame = Frame.blank({ width, height }, ascii, colour !== undefined);
    draw(frame);
    return (colour ?? plainRows)(frame.cells);
  }

  const lines = (all: readonly Line[]) =>
    drawing(all.length, (frame) => frame.writeLines(0, 0, all));
  return { width, spoken, drawing, lines };
}
