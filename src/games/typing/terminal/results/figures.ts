import { itemAt } from "../../../../engine/lists.ts";
import type { Frame } from "../../../../ui/terminal/frame.ts";
import { type Line, span } from "../../../../ui/terminal/line.ts";
import { Style } from "../../../../ui/terminal/style.ts";
import { blockSize } from "../../../../ui/terminal/widgets.ts";
import { figureTable } from "../../results/figures.ts";
import type { Figures } from "../../rules/state.ts";

export const figureRows = figureTable.length;
export const labelWidth = 15;

const numerals = [
  ["█▀█", "▀█ ", "▀▀█", "▀▀█", "█ █", "█▀▀", "█▀▀", "▀▀█", "█▀█", "█▀█"],
  ["█ █", " █ ", "█▀▀", " ▀█", "▀▀█", "▀▀█", "█▀█", "  █", "█▀█", "▀▀█"],
  ["▀▀▀", "▀▀▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀"],
];
const asciiNumerals = [
  [" _ ", "   ", " _ ", " _ ", "   ", " _ ", " _ ", " _ ", " _ ", " _ "],
  ["| |", "  |", " _|", " _|", "|_|", "|_ ", "|_ ", "  |", "|_|", "|_|"],
  ["|_|", "  |", "|_ ", " _|", "  |", " _|", "|_|", "  |", "|_|", " _|"],
];
const headlineWidth = 20;

function drawHeadline(frame: Frame, wpm: number): void {
  const digits = String(Math.round(wpm)).split("").map(Number);
  for (const [y, row] of (frame.ascii ? asciiNumerals : numerals).entries()) {
    const art = digits.map((digit) => itemAt(row, digit)).join(" ");
    frame.writeCentred(y + 1, art, Style.accent);
  }
  frame.writeCentred(frame.ascii ? 5 : 4, "words a minute", Style.muted);
}

function figureLines(figures: Figures, explained: boolean): Line[] {
  const digits = Math.max(...figureTable.map(({ name }) => figures[name].toFixed(2).length));
  return figureTable.map(({ name, label, unit, meaning }) => [
    label.padEnd(labelWidth),
    span(
      figures[name].toFixed(2).padStart(digits),
      Style.bold | (name === "wpm" ? Style.accent : 0),
    ),
    unit.padEnd(4),
    span(explained ? `  ${meaning}` : "", Style.muted),
  ]);
}

/** The seven figures, with what they mean and the speed in large numerals if there is room. */
export function drawFigures(frame: Frame, figures: Figures): void {
  const explained = figureLines(figures, true);
  const spare = frame.width - blockSize(explained).width;
  frame.writeLines(0, 0, spare >= 0 ? explained : figureLines(figures, false));
  if (spare >= headlineWidth && Math.round(figures.wpm) < 1000) {
    const x = frame.width - headlineWidth;
    drawHeadline(frame.region({ x, y: 0, width: headlineWidth, height: figureRows }), figures.wpm);
  }
}
