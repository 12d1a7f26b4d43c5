import type { Point } from "../../../engine/grid.ts";
import type { Area, Size } from "../../../ui/frame.ts";
import type { Board } from "../rules/board.ts";

/** What has to be fitted in. */
export interface Contents extends Board {
  readonly pictureWidth: number;
  /** The entries of the scoreboard. */
  readonly tallies: number;
}

/** Where everything stands in a frame. */
export interface Layout {
  readonly card: Size;
  /** From one card to the next. */
  readonly pitch: Size;
  /** The cards alone. Their letters stand above and their numbers to the left. */
  readonly grid: Area;
  readonly scores: Area;
  readonly scoresBeside: boolean;
  readonly messageRow: number;
}

interface CardShape {
  readonly height: number;
  /** The cells on each side of the picture, the edge included. */
  readonly margin: number;
  readonly gap: number;
}

const smallest: CardShape = { height: 1, margin: 1, gap: 0 };

const shapes: readonly CardShape[] = [
  { height: 7, margin: 4, gap: 2 },
  { height: 5, margin: 3, gap: 1 },
  { height: 3, margin: 2, gap: 1 },
  { height: 3, margin: 1, gap: 1 },
  { height: 3, margin: 1, gap: 0 },
  { height: 2, margin: 1, gap: 1 },
  { height: 2, margin: 1, gap: 0 },
  { height: 1, margin: 1, gap: 1 },
  smallest,
];

export const numbersWidth = 3;
export const talliesInRow = 2;
/** Enough for any message, and for two scores in a row. */
const leastWidth = 40;
/** The results take these, and a row for each player. */
const endingRows = 9;
export const rowsPerTally = 3;
const panel = { width: 20, gap: 4 };

function measure(contents: Contents, shape: CardShape, scoresBeside: boolean) {
  const card = { width: contents.pictureWidth + 2 * shape.margin, height: shape.height };
  const pitch = { width: card.width + shape.gap, height: card.height };
  const grid = {
    width: contents.columns * pitch.width - shape.gap,
    height: contents.rows * pitch.height,
  };
  const board = { width: numbersWidth + grid.width, height: 1 + grid.height };
  const scores = scoresBeside
    ? { width: panel.width, height: contents.tallies * rowsPerTally - 1 }
    : {
        width: Math.max(leastWidth, board.width),
        height: Math.ceil(contents.tallies / talliesInRow),
      };
  const main = scoresBeside
    ? {
        width: board.width + panel.gap + scores.width,
        height: Math.max(board.height, scores.height),
      }
    : { width: scores.width, height: scores.height + board.height };
  const whole = { width: main.width, height: main.height + 1 };
  return { card, pitch, grid, board, scores, scoresBeside, main, whole };
}

export function leastRoom(contents: Contents): Size {
  const { width, height } = measure(contents, smallest, false).whole;
  return { width, height: Math.max(endingRows + contents.tallies, height) };
}

function middle(outer: number, inner: number): number {
  return Math.floor((outer - inner) / 2);
}

/** The largest cards that fit, with the scores beside them or else above. */
export function layOut(contents: Contents, room: Size): Layout {
  const { card, pitch, grid, board, scores, scoresBeside, main, whole } =
    shapes
      .flatMap((shape) => [measure(contents, shape, true), measure(contents, shape, false)])
      .find(({ whole }) => whole.width <= room.width && whole.height <= room.height) ??
    measure(contents, smallest, false);

  // Spare rows part the scores from the cards, and then the cards from the message.
  const spare = room.height - whole.height;
  const underScores = !scoresBeside && spare > 0 ? 1 : 0;
  const overMessage = spare > underScores ? 1 : 0;
  const left = middle(room.width, main.width);
  const top = middle(room.height, whole.height + underScores + overMessage);
  const boardAt = scoresBeside
    ? { x: left, y: top + middle(main.height, board.height) }
    : { x: middle(room.width, board.width), y: top + scores.height + underScores };
  const scoresAt = scoresBeside
    ? { x: left + main.width - scores.width, y: top + middle(main.height + 1, scores.height) }
    : { x: left, y: top };
  return {
    card,
    pitch,
    grid: { ...grid, x: boardAt.x + numbersWidth, y: boardAt.y + 1 },
    scores: { ...scores, ...scoresAt },
    scoresBeside,
    messageRow: top + main.height + underScores + overMessage,
  };
}

export function cardArea({ card, pitch, grid }: Layout, { x, y }: Point): Area {
  return { ...card, x: grid.x + x * pitch.width, y: grid.y + y * pitch.height };
}

/** The column and row of the card that covers a cell, if one does. */
export function cardUnder({ card, pitch, grid }: Layout, cell: Point): Point | undefined {
  const x = cell.x - grid.x;
  const y = cell.y - grid.y;
  const inside = x >= 0 && x < grid.width && y >= 0 && y < grid.height;
  if (!inside || x % pitch.width >= card.width) return undefined;
  return { x: Math.floor(x / pitch.width), y: Math.floor(y / pitch.height) };
}
