// The sizes in which the on-screen keyboard comes.
import type { Size } from "../../../../ui/terminal/frame.ts";
import { rows } from "../../keyboard/layout.ts";

/** The cells from one key to the next, and from one row to the next. */
export interface Scale {
  readonly pitch: number;
  readonly lines: number;
}

const keysWide = 15;
export const smallestPitch = 3;
export const boxedLines = 3;

export function sizeAt({ pitch, lines }: Scale): Size {
  const gap = lines === 2 ? 1 : 0;
  // The smallest keyboard gives up its last cell, and so fits a phone.
  return {
    width: keysWide * pitch - (pitch === smallestPitch ? 1 : 0),
    height: (rows.space + 1) * lines - gap,
  };
}

/** The largest keyboard that fits, if any does. */
export function scaleFor({ width, height }: Size): Scale | undefined {
  const scales = [
    { pitch: 7, lines: 3 },
    { pitch: 5, lines: 3 },
    { pitch: 4, lines: 2 },
    { pitch: 4, lines: 1 },
    { pitch: smallestPitch, lines: 1 },
  ];
  return scales.find((scale) => sizeAt(scale).width <= width && sizeAt(scale).height <= height);
}
