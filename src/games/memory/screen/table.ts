// Draws the whole table: the cards, the scores and the message.
import type { Point } from "../../../engine/grid.ts";
import type { Frame } from "../../../ui/frame.ts";
import type { Span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import { columnLetter, placeAt, pointOf } from "../rules/board.ts";
import type { Card, Turned, View } from "../rules/rules.ts";
import { drawCard, type Look, pictureRow } from "./card-art.ts";
import type { Deck } from "./decks.ts";
import { cardArea, type Layout, numbersWidth } from "./geometry.ts";
import { drawScoresAbove, drawScoresBeside } from "./scoreboard.ts";

export interface Table {
  readonly view: View;
  readonly deck: Deck;
  readonly layout: Layout;
  /** The two cards of the last turn, while they are still on show. */
  readonly lingering: readonly Turned[];
  readonly cursor: Point | undefined;
  readonly message: Span;
}

function sideOf({ state }: Card, lingers: boolean): Look["side"] {
  if (state === "turned") return "face";
  if (state === "removed") return lingers ? "pair" : "gone";
  return lingers ? "face" : "back";
}

function drawCards(frame: Frame, { view, deck, layout, lingering, cursor }: Table): void {
  for (const [index, card] of view.cards.entries()) {
    const place = placeAt(view, index);
    const point = pointOf(place);
    const shown = lingering.find((turned) => turned.place === place);
    const look = {
      side: sideOf(card, shown !== undefined),
      image: card.image ?? shown?.image ?? null,
      underCursor: point.x === cursor?.x && point.y === cursor.y,
    };
    drawCard(frame.region(cardArea(layout, point)), look, deck);
  }
}

function drawLabels(frame: Frame, { view, layout, cursor }: Table): void {
  const styleOf = (lit: boolean) => (lit ? Style.warning | Style.bold : Style.muted);
  const { grid, card } = layout;
  for (let x = 0; x < view.columns; x++) {
    const centre = cardArea(layout, { x, y: 0 }).x + Math.floor((card.width - 1) / 2);
    frame.write(centre, grid.y - 1, columnLetter(x), styleOf(x === cursor?.x));
  }
  for (let y = 0; y < view.rows; y++) {
    const row = cardArea(layout, { x: 0, y }).y + pictureRow(card.height);
    const number = String(y + 1).padStart(numbersWidth - 1);
    frame.write(grid.x - numbersWidth, row, number, styleOf(y === cursor?.y));
  }
}

export function drawTable(frame: Frame, table: Table): void {
  const { view, layout, message } = table;
  drawLabels(frame, table);
  drawCards(frame, table);
  const drawScores = layout.scoresBeside ? drawScoresBeside : drawScoresAbove;
  drawScores(frame.region(layout.scores), view);
  frame.writeCentred(layout.messageRow, message);
}
