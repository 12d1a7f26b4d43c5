import type { Stepper } from "../../app/stepper.ts";
import { itemAt } from "../../engine/lists.ts";
import { sum } from "../../engine/numbers.ts";
import { textWidth } from "../../text/graphemes.ts";
import { truncate } from "../../text/layout.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import { Style } from "../../ui/terminal/style.ts";
import { largeHeight, largeLines } from "./large-letters.ts";
import { litState, takenStep } from "./looks.ts";

/** -1 for one line, 0 for boxes, and more for large letters of that scale in them. */
export type TapeSize = number;

const widestSymbol = 22;
const fewestInSight = 4;
const largeLetterWidth = 5;
/** More cells than any window shows. */
const mostCells = 120;

interface TapeCell {
  readonly index: number;
  readonly lines: readonly string[];
  /** Small, under large letters. */
  readonly caption: string;
  readonly output: string;
  /** Without its borders. */
  readonly width: number;
}

/** Without the row for outputs. */
export function tapeHeight(size: TapeSize): number {
  return size < 0 ? 1 : 2 + Math.max(1, largeHeight * size);
}

/** The largest size at which a window shows several of the longest event. */
export function largestTape(events: readonly string[], { width, height }: Size): TapeSize {
  const longest = events.reduce((most, event) => Math.max(most, event.length), 1);
  const across = width / (fewestInSight * (largeLetterWidth * longest + 2));
  return Math.min(2, Math.floor(height / 20), Math.floor(across));
}

function cellAt({ tape, steps }: Stepper, index: number, size: TapeSize): TapeCell {
  const text = truncate(tape[index]?.text ?? " ", widestSymbol);
  const large = size > 0 ? largeLines(text, size) : undefined;
  const output = truncate(steps[index]?.output ?? "", widestSymbol);
  const lines = large ?? [text];
  const least = Math.max(1, 4 * size);
  const width = Math.max(least, textWidth(itemAt(lines, 0)), textWidth(output) - 1) + 2;
  return { index, lines, caption: large ? text.trim() : "", output, width };
}

/** The cells round the head that fit. An empty one waits for the next event, unless a string does. */
function cellsInSight(stepper: Stepper, size: TapeSize, width: number): TapeCell[] {
  const head = stepper.steps.length;
  const total = Math.max(1, stepper.tape.length + (stepper.hasString ? 0 : 1));
  const first = Math.max(0, head - mostCells);
  const length = Math.min(total, head + mostCells) - first;
  const cells = Array.from({ length }, (_, step) => cellAt(stepper, first + step, size));
  while (cells.length > 1 && sum(cells.map((cell) => cell.width + 1)) + 5 > width) {
    const [behind, ahead] = [
      head - itemAt(cells, 0).index,
      itemAt(cells, cells.length - 1).index - head,
    ];
    if (behind > ahead) cells.shift();
    else cells.pop();
  }
  return cells;
}

/** The next symbol is lit, the last one read is bright, and one that the machine lacks is marked. */
function styleOf({ steps, tape }: Stepper, index: number): Style {
  const symbol = tape[index];
  const isStray = symbol !== undefined && symbol.event === undefined;
  if (index === steps.length && symbol) return isStray ? Style.bad | Style.inverse : litState;
  if (isStray) return Style.bad | Style.bold;
  if (index === steps.length - 1) return takenStep;
  return index < steps.length ? Style.muted : Style.bold;
}

/** Draws the tape, with the outputs under the symbols that gave them. */
export function drawTape(frame: Frame, stepper: Stepper, size: TapeSize): void {
  const cells = cellsInSight(stepper, size, frame.width);
  const height = tapeHeight(size);
  const [top, rows] = size < 0 ? [0, 1] : [1, height - 2];
  const middle = top + Math.floor((rows - 1) / 2);
  let x = Math.floor((frame.width - sum(cells.map(({ width }) => width + 1)) - 1) / 2);

  function drawEdge(corners: string): void {
    for (let y = top; y < top + rows; y++) frame.write(x, y, "│", Style.muted);
    if (size < 0) return;
    frame.write(x, 0, corners.charAt(0), Style.muted);
    frame.write(x, height - 1, corners.charAt(1), Style.muted);
  }

  if (itemAt(cells, 0).index > 0) frame.write(x - 2, middle, "…", Style.muted);
  for (const [place, { index, lines, caption, output, width }] of cells.entries()) {
    drawEdge(place === 0 ? "╭╰" : "┬┴");
    const cell = frame.region({ x: x + 1, y: 0, width, height: frame.height });
    // Large letters fill their cell, and in inverse would lose their shape.
    const style = styleOf(stepper, index) & ~(lines.length > 1 ? Style.inverse : 0);
    for (let y = top; y < top + rows; y++) cell.write(0, y, " ".repeat(width), style);
    for (const [row, line] of lines.entries())
      cell.writeCentred((lines.length > 1 ? top : middle) + row, line, style);
    if (size >= 0) {
      for (const y of [0, height - 1]) cell.write(0, y, "─".repeat(width), Style.muted);
      if (index === stepper.steps.length) cell.writeCentred(0, "▼", Style.accent | Style.bold);
      cell.writeCentred(height - 1, caption, Style.muted);
    }
    cell.writeCentred(height, output, Style.good | Style.bold);
    x += width + 1;
  }
  drawEdge("╮╯");
  if (itemAt(cells, cells.length - 1).index < stepper.tape.length - 1) {
    frame.write(x + 2, middle, "…", Style.muted);
  }
}
