// Where the cards, the scores and the message stand in a frame.
import type { Point } from "../../../engine/grid.ts";
import type { Area, Size } from "../../../ui/terminal/frame.ts";
import { type Contents, type Grid, pictureGrid, smallestGrid, textGrid } from "./grids.ts";

export interface Layout extends Grid {
  /** The top left of the first card. */
  readonly origin: Point;
  readonly scores: Area;
  readonly scoresBeside: boolean;
  /** One row under the cards, or several under the scores. */
  readonly message: Area;
}

export const talliesInRow = 2;
/** Enough for any message, and for two scores in a row. */
const leastWidth = 40;
/** The results take these, and a row for each player. */
const endingRows = 9;
const narrowestPanel = 20;
const widestPanel = 30;
const widestPanelGap = 8;
const panelMessageRows = 4;

/** Where the scores and the message go, in order of preference. */
const arrangements = ["beside", "above", "both beside"] as const;
type Arrangement = (typeof arrangements)[number];

/** A score beside the cards takes more rows where it is written large. */
export function rowsPerTally(height: number, tallies: number): number {
  return height >= tallies * 8 ? 8 : 3;
}

function rowsAbove({ tallies }: Contents): number {
  return Math.ceil(tallies / talliesInRow);
}

function roomForCards(contents: Contents, room: Size, arrangement: Arrangement): Size {
  if (arrangement === "above") return { ...room, height: room.height - rowsAbove(contents) - 1 };
  const height = arrangement === "beside" ? room.height - 1 : room.height;
  const scoresRows = contents.tallies * 3 + (arrangement === "beside" ? -1 : panelMessageRows);
  return { width: room.width - narrowestPanel - 2, height: height < scoresRows ? 0 : height };
}

export function leastRoom(contents: Contents): Size {
  const { size } = smallestGrid(contents);
  return {
    width: Math.max(leastWidth, size.width),
    height: Math.max(endingRows + contents.tallies, rowsAbove(contents) + size.height + 1),
  };
}

function middle(outer: number, inner: number): number {
  return Math.max(0, Math.floor((outer - inner) / 2));
}

function withScoresAbove(contents: Contents, grid: Grid, room: Size): Layout {
  const rows = rowsAbove(contents);
  // Spare rows part the scores from the cards, and then the cards from the message.
  const spare = room.height - rows - grid.size.height - 1;
  const [underScores, overMessage] = [Number(spare > 0), Number(spare > 1)];
  const top = middle(spare, underScores + overMessage);
  const y = top + rows + underScores;
  return {
    ...grid,
    origin: { x: middle(room.width, grid.size.width) + grid.inset.x, y: y + grid.inset.y },
    scores: { x: 0, y: top, width: room.width, height: rows },
    scoresBeside: false,
    message: { x: 0, y: y + grid.size.height + overMessage, width: room.width, height: 1 },
  };
}

function withScoresBeside(contents: Contents, grid: Grid, room: Size, both: boolean): Layout {
  const spareColumns = room.width - grid.size.width - narrowestPanel;
  const gap = Math.min(widestPanelGap, Math.ceil(spareColumns / 4));
  const width = Math.min(widestPanel, narrowestPanel + Math.floor((spareColumns - gap) / 4));
  const left = middle(room.width, grid.size.width + gap + width);
  const x = left + grid.size.width + gap;

  const messageRows = both ? panelMessageRows + 1 : 0;
  const { tallies } = contents;
  const scoresRows = tallies * rowsPerTally(grid.size.height - messageRows - 8, tallies);
  const panelRows = scoresRows - 1 + messageRows;
  const height = Math.max(grid.size.height, panelRows);
  const below = both ? 0 : Math.min(2, room.height - height);
  const top = middle(room.height, height + below);
  const y = top + middle(height, panelRows);
  return {
    ...grid,
    origin: { x: left + grid.inset.x, y: top + middle(height, grid.size.height) + grid.inset.y },
    scores: { x, y, width, height: scoresRows },
    scoresBeside: true,
    message: both
      ? { x, y: y + scoresRows, width, height: panelMessageRows }
      : { x: 0, y: top + height + below - 1, width: room.width, height: 1 },
  };
}

/** The largest pictures that fit, or else the largest cards of text. */
export function layOut(contents: Contents, room: Size): Layout {
  let best = { grid: smallestGrid(contents), arrangement: "above" as Arrangement };
  for (const arrangement of arrangements.toReversed()) {
    const space = roomForCards(contents, room, arrangement);
    const asText = arrangement === "both beside" ? undefined : textGrid(contents, space);
    const grid = pictureGrid(contents, space) ?? asText;
    if (grid && grid.merit >= best.grid.merit) best = { grid, arrangement };
  }
  const { grid, arrangement } = best;
  if (arrangement === "above") return withScoresAbove(contents, grid, room);
  return withScoresBeside(contents, grid, room, arrangement === "both beside");
}

/** A card with a picture may begin and end on a half row. */
export function cardArea({ card, pitch, origin }: Layout, { x, y }: Point): Area {
  return { ...card, x: origin.x + x * pitch.width, y: origin.y + y * pitch.height };
}

/** The whole cells in which a click turns a card. No two cards share one. */
export function clickArea(layout: Layout, point: Point): Area {
  const { x, y, width } = cardArea(layout, point);
  const top = Math.floor(y);
  return { x, y: top, width, height: Math.floor(y + layout.pitch.height) - top };
}
