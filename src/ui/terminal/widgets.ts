import { textWidth } from "../../text/graphemes.ts";
import { truncate } from "../../text/layout.ts";
import type { Frame, Size } from "./frame.ts";
import { joinLines, type Line, lineWidth, type Span, span } from "./line.ts";
import { Style } from "./style.ts";

/** A key, or a group of keys, and what it does. */
export type KeyHint = readonly [keys: string, action: string];

const arrowWords = new Map([
  ["←↑↓→", "Arrows"],
  ["↑↓", "Up/Down"],
  ["←→", "Left/Right"],
  ["↑", "Up"],
  ["↓", "Down"],
  ["←", "Left"],
  ["→", "Right"],
]);

/** Keys as a frame names them: in ASCII, arrows are spelled out. */
export function keyLabel(keys: string, ascii: boolean): string {
  return ascii ? keys.replace(/[←↑↓→]+/g, (arrows) => arrowWords.get(arrows) ?? arrows) : keys;
}

export function hintLine(hints: readonly KeyHint[], ascii: boolean): Line {
  const parts = hints.map(([keys, action]) => [
    span(keyLabel(keys, ascii), Style.bold),
    span(` ${action}`, Style.muted),
  ]);
  return joinLines(parts, "  ");
}

/** Draws a border round the edge of a frame and returns the inside. */
export function drawBox(frame: Frame, style: Style = Style.muted, title?: string): Frame {
  const inside = { x: 1, y: 1, width: frame.width - 2, height: frame.height - 2 };
  const rule = "─".repeat(Math.max(0, inside.width));
  frame.write(0, 0, `╭${rule}╮`, style);
  for (let y = 1; y <= inside.height; y++) {
    frame.write(0, y, "│", style);
    frame.write(frame.width - 1, y, "│", style);
  }
  frame.write(0, frame.height - 1, `╰${rule}╯`, style);
  if (title !== undefined) frame.write(2, 0, ` ${truncate(title, frame.width - 6)} `, Style.bold);
  return frame.region(inside);
}

/** Covers the middle of a frame with a titled box, and returns room of `size` inside it. */
export function drawDialog(
  frame: Frame,
  size: Size,
  title: string,
  style: Style = Style.accent,
): Frame {
  const width = Math.max(size.width, textWidth(title)) + 6;
  const height = size.height + 4;
  // Whole rows, so that no scraps of what lies beneath show at its sides.
  frame.centred({ width: frame.width, height }).clear();
  return drawBox(frame.centred({ width, height }), style, title).centred(size);
}

/** The room that some lines take. */
export function blockSize(lines: readonly Line[]): Size {
  return { width: Math.max(0, ...lines.map(lineWidth)), height: lines.length };
}

/** A bar of `width` cells, filled to a fraction. Its two parts differ without colour too. */
export function meter(fraction: number, width: number, style: Style = Style.accent): Span[] {
  const filled = Math.round(Math.max(0, Math.min(1, fraction)) * width);
  return [span("█".repeat(filled), style), span("░".repeat(width - filled), Style.muted)];
}
