import type { Size } from "../../ui/terminal/frame.ts";

const usualWindow = { width: 80, height: 24 };
const phoneWindow = { width: 44, height: 24 };

/** In pixels. A narrow window gets fewer columns, and never smaller letters than this. */
const smallestFont = 12;
const smallestUsualFont = 14;
const largestFont = 22;

/** The font size for some room, given a cell's size in ems. */
export function fontSizeFor(room: Size, cell: Size): number {
  const fitting = ({ width, height }: Size) =>
    Math.floor(Math.min(room.width / width / cell.width, room.height / height / cell.height));
  const usual = fitting(usualWindow);
  const size = usual >= smallestUsualFont ? usual : fitting(phoneWindow);
  return Math.max(smallestFont, Math.min(largestFont, size));
}

export function isTooSmall({ width, height }: Size): boolean {
  return width < phoneWindow.width || height < phoneWindow.height;
}
