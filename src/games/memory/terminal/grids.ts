// How large the cards of a board can be in some room.
import type { Point } from "../../../engine/grid.ts";
import type { Size } from "../../../ui/terminal/frame.ts";
import { type Board, pairsOn } from "../rules/board.ts";

/** What has to be fitted in. */
export interface Contents extends Board {
  /** The cells that a picture takes as text. */
  readonly pictureWidth: number;
  /** Whether the pictures can be drawn as sprites. */
  readonly drawn: boolean;
  /** The entries of the scoreboard. */
  readonly tallies: number;
}

/** One of `spriteSets`, whose sizes count pixels, at a scale. */
export interface SpriteSize extends Size {
  readonly pictures: number;
  readonly scale: number;
}

/** Heights count rows, and where there are sprites they may end in a half. */
export interface Grid {
  readonly card: Size;
  /** From one card to the next. */
  readonly pitch: Size;
  /** The whole cells that it takes, with any labels and margins. */
  readonly size: Size;
  /** The first card's place within that. */
  readonly inset: Point;
  readonly sprites?: SpriteSize;
  /** Of two grids, the one with the higher merit is the better to look at. */
  readonly merit: number;
}

export const numbersWidth = 3;

interface TextShape {
  readonly height: number;
  /** The cells on each side of the picture, the edge included. */
  readonly margin: number;
  readonly gap: number;
}

const smallest: TextShape = { height: 1, margin: 1, gap: 0 };

/** From the smallest to the largest. */
const textShapes: readonly TextShape[] = [
  smallest,
  { height: 1, margin: 1, gap: 1 },
  { height: 2, margin: 1, gap: 0 },
  { height: 2, margin: 1, gap: 1 },
  { height: 3, margin: 1, gap: 0 },
  { height: 3, margin: 1, gap: 1 },
  { height: 3, margin: 2, gap: 1 },
  { height: 4, margin: 3, gap: 1 },
  { height: 5, margin: 3, gap: 1 },
  { height: 7, margin: 5, gap: 2 },
  { height: 9, margin: 7, gap: 2 },
  { height: 11, margin: 9, gap: 2 },
  { height: 14, margin: 12, gap: 2 },
  { height: 20, margin: 18, gap: 2 },
];

function gridOfShape({ columns, rows, pictureWidth }: Contents, shape: TextShape): Grid {
  const card = { width: pictureWidth + 2 * shape.margin, height: shape.height };
  const pitch = { width: card.width + shape.gap, height: card.height };
  const width = numbersWidth + columns * pitch.width - shape.gap;
  return {
    card,
    pitch,
    size: { width, height: 1 + rows * pitch.height },
    inset: { x: numbersWidth, y: 1 },
    merit: textShapes.indexOf(shape),
  };
}

export function smallestGrid(contents: Contents): Grid {
  return gridOfShape(contents, smallest);
}

export function textGrid(contents: Contents, room: Size): Grid | undefined {
  return textShapes
    .map((shape) => gridOfShape(contents, shape))
    .findLast(({ size }) => size.width <= room.width && size.height <= room.height);
}

/** The files `data/art/memory/pictures-HEIGHT.txt`. Each holds the deck's first pictures. */
export const spriteSets = {
  fine: { width: 12, height: 12, pictures: 32 },
  whole: { width: 8, height: 8, pictures: 50 },
  low: { width: 8, height: 6, pictures: 50 },
} as const;

/** From the largest to the smallest. */
const spriteSizes: readonly SpriteSize[] = [
  { ...spriteSets.fine, scale: 3 },
  { ...spriteSets.fine, scale: 2 },
  { ...spriteSets.whole, scale: 2 },
  { ...spriteSets.fine, scale: 1 },
  { ...spriteSets.whole, scale: 1 },
  { ...spriteSets.low, scale: 1 },
];

/** Cards for sprites. These sums count pixels: a cell is one across and two down. */
export function pictureGrid(contents: Contents, room: Size): Grid | undefined {
  const { columns, rows, drawn } = contents;
  // A pixel is kept on every side, for the ring round the cursor.
  const across = Math.floor((room.width - 1) / columns);
  const down = Math.floor((2 * room.height - 1) / rows);
  const sprites = spriteSizes.find(
    ({ width, height, scale, pictures }) =>
      across > width * scale && down > height * scale && pairsOn(contents) <= pictures,
  );
  if (!drawn || !sprites) return undefined;

  const pixels = sprites.height * sprites.scale;
  const pitchDown = Math.min(down, Math.ceil(pixels * 1.5));
  const pitchAcross = Math.min(across, Math.max(pitchDown, sprites.width * sprites.scale + 3));
  const gap = Math.min(pitchDown, pitchAcross) >= pixels + 4 ? 2 : 1;
  return {
    card: { width: pitchAcross - gap, height: (pitchDown - gap) / 2 },
    pitch: { width: pitchAcross, height: pitchDown / 2 },
    size: {
      width: columns * pitchAcross - gap + 2,
      height: Math.ceil((rows * pitchDown - gap + 2) / 2),
    },
    inset: { x: 1, y: 0.5 },
    sprites,
    merit: textShapes.length + 2 * pixels,
  };
}
