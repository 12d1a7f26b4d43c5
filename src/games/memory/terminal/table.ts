// Draws the whole table: the cards, the scores and the message.
import type { Point } from "../../../engine/grid.ts";
import { wrap } from "../../../text/layout.ts";
import type { Area, Frame } from "../../../ui/terminal/frame.ts";
import type { Span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Deck } from "../decks.ts";
import type { Rivalry } from "../family/rivalries.ts";
import { columnLetter, type Place, pointOf } from "../rules/board.ts";
import type { View } from "../rules/rules.ts";
import type { ShownCard } from "../shown-cards.ts";
import { playerHue } from "./colours.ts";
import { numbersWidth } from "./grids.ts";
import { cardArea, clickArea, type Layout } from "./layout.ts";
import type { Look } from "./look.ts";
import { type ArtReader, drawFace, drawPictureCard } from "./picture-card.ts";
import { drawScoresAbove, drawScoresBeside, talliesOf } from "./scoreboard.ts";
import { drawTextCard, pictureRow } from "./text-card.ts";

export interface Table {
  readonly view: View;
  readonly cards: readonly ShownCard[];
  readonly deck: Deck;
  readonly art: ArtReader;
  readonly layout: Layout;
  /** The cards that are turning over, and how far they have got, from 0 to 1. */
  readonly turning: { readonly places: readonly Place[]; readonly progress: number };
  readonly cursor: Point | undefined;
  readonly message: Span;
  readonly rivalry: Rivalry | undefined;
  clicked(place: Place): void;
}

function looksOf({ view, cards, turning, cursor }: Table): Look[] {
  return cards.map(({ place, side, image, taker = view.turn }) => {
    const point = pointOf(place);
    const underCursor = point.x === cursor?.x && point.y === cursor.y;
    const hue = playerHue(view.players, underCursor ? view.turn : taker);
    const breadth = turning.places.includes(place) ? turning.progress : 1;
    return { place, side, image, underCursor, hue, breadth };
  });
}

function drawCards(frame: Frame, table: Table): void {
  const { deck, art, layout } = table;
  const { sprites } = layout;
  for (const look of looksOf(table)) {
    const point = pointOf(look.place);
    const area = cardArea(layout, point);
    frame.onClick(clickArea(layout, point), () => table.clicked(look.place));
    if (!sprites) {
      drawTextCard(frame.region(area), look, deck);
      continue;
    }
    drawPictureCard(frame, area, look, (face, image) =>
      drawFace(frame, face, deck.picture(image), sprites, art),
    );
  }
}

function drawLabels(frame: Frame, { view, layout, cursor }: Table): void {
  const styleOf = (lit: boolean) =>
    lit ? playerHue(view.players, view.turn) | Style.bold : Style.muted;
  const { origin, card } = layout;
  for (let x = 0; x < view.columns; x++) {
    const centre = cardArea(layout, { x, y: 0 }).x + Math.floor((card.width - 1) / 2);
    frame.write(centre, origin.y - 1, columnLetter(x), styleOf(x === cursor?.x));
  }
  for (let y = 0; y < view.rows; y++) {
    const row = cardArea(layout, { x: 0, y }).y + pictureRow(card.height);
    const number = String(y + 1).padStart(numbersWidth - 1);
    frame.write(origin.x - numbersWidth, row, number, styleOf(y === cursor?.y));
  }
}

function drawMessage(frame: Frame, area: Area, message: Span): void {
  const room = frame.region(area);
  if (area.height === 1) {
    room.writeCentred(0, message);
    return;
  }
  const rows = message.text.split(/(?<=[.!:]) +/).flatMap((part) => wrap(part, area.width - 2));
  room.writeLines(2, 0, rows, message.style);
}

export function drawTable(frame: Frame, table: Table): void {
  const { view, layout, rivalry } = table;
  if (!layout.sprites) drawLabels(frame, table);
  drawCards(frame, table);
  const drawScores = layout.scoresBeside ? drawScoresBeside : drawScoresAbove;
  drawScores(frame.region(layout.scores), talliesOf(view, rivalry));
  drawMessage(frame, layout.message, table.message);
}
