import type { Size } from "../../../ui/web/size.ts";

/** A tile is this much taller than it is wide. */
export const tileShape = 1.2;
const widestTile = 92;
/** Rather than have tiles narrower than this, a word is broken across rows. */
const narrowestWhole = 20;
const narrowest = 10;
const largestKey = 96;

function rowsFor(lengths: readonly number[], inRow: number): number {
  let [rows, used] = [0, inRow];
  for (const length of lengths) {
    const fits = used + 1 + length <= inRow;
    rows += fits ? 0 : Math.ceil(length / inRow);
    used = fits ? used + 1 + length : length;
  }
  return rows;
}

/** The width of the largest tiles, gap included, on which words of some lengths fit a box. */
export function tileWidth(lengths: readonly number[], { width, height }: Size): number {
  let size = Math.min(widestTile, Math.max(narrowestWhole, width / Math.max(...lengths)));
  size = Math.floor(size);
  while (size > narrowest) {
    if (rowsFor(lengths, Math.floor(width / size)) * size * tileShape <= height) break;
    size -= 1;
  }
  return size;
}

/** The even rows in which some keys are largest. */
export function keyGrid(keys: number, { width, height }: Size): Size & { columns: number } {
  const grids = Array.from({ length: 10 }, (_, index) => {
    const columns = Math.ceil(keys / (index + 1));
    const [across, down] = [width / columns, height / Math.ceil(keys / columns)];
    const side = Math.min(largestKey, across, down);
    const widened = (room: number) => Math.floor(Math.min(room, side * 1.15));
    return { columns, side, width: widened(across), height: widened(down) };
  });
  return grids.reduce((best, grid) => (grid.side > best.side ? grid : best));
}
