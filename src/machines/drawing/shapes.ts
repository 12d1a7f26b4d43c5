// The sizes of what a diagram is made of, in JFLAP's pixels.
import { graphemes, graphemeWidth } from "../../text/graphemes.ts";
import type { Point } from "../table.ts";

export const fontSize = 15;
export const lineHeight = 18;
export const stateRadius = 22;
/** Between a final state's two borders. */
export const ringGap = 4;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle round its centre. */
export type Box = Point & Size;

/** In ems. No font is at hand, so this errs on the wide side of the usual sans-serif ones. */
function letterWidth(letter: string): number {
  if (" ,.:;|!'ijl".includes(letter)) return 0.34;
  if ("mwMW@%—".includes(letter) || graphemeWidth(letter) > 1) return 1;
  return /^[a-z\d{}()[\]/*-]$/.test(letter) ? 0.6 : 0.76;
}

function lineWidth(line: string): number {
  return fontSize * graphemes(line).reduce((sum, letter) => sum + letterWidth(letter), 0);
}

export function labelSize(lines: readonly string[]): Size {
  const widest = lines.reduce((most, line) => Math.max(most, lineWidth(line)), 0);
  return { width: Math.ceil(widest) + 4, height: lines.length * lineHeight };
}

/** A circle, drawn out sideways for a long name. */
export function stateSize(text: string): Size {
  const height = 2 * stateRadius;
  const needed = Math.ceil(lineWidth(text));
  return { width: needed <= height - 12 ? height : needed + 22, height };
}

/** How far a point lies outside a state's border. */
export function outside(state: Box, point: Point): number {
  const across = Math.max(0, Math.abs(point.x - state.x) - (state.width - state.height) / 2);
  const down = point.y - state.y;
  return Math.sqrt(across * across + down * down) - state.height / 2;
}

export function overlaps(one: Box, other: Box): boolean {
  return (
    2 * Math.abs(one.x - other.x) < one.width + other.width &&
    2 * Math.abs(one.y - other.y) < one.height + other.height
  );
}

/** A number as a picture's text has it. */
export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}
