// Draws the whole table: the cards, the scores and the message.
import type { Point } from "../../../engine/grid.ts";
import { wrap } from "../../../text/layout.ts";
import type { Area, Frame } from "../../../ui/terminal/frame.ts";
import type { Span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Rivalry } from "../family/rivalries.ts";
import { columnLetter, type Place, placeAt, pointOf } from "../rules/board.ts";
import type { Card, Memory, Turned, View } from "../rules/rules.ts";
import { playerHue } from "./colours.ts";
import type { Deck } from "./decks.ts";
import { numbersWidth } from "./grids.ts";
import { cardArea, clickArea, type Layout } from "./layout.ts";
import type { Look } from "./look.ts";
import { type ArtReader, drawFace, drawPictureCard } from "./picture-card.ts";
import { drawScoresAbove, drawScoresBeside, talliesOf } from "./scoreboard.ts";
import { drawTextCard, pictureRow } from "./text-card.ts";

export interface Table {
  readonly view: View;
  readonly events: readonly Memory["event"][];
  readonly deck: Deck;
  readonly art: ArtReader;
  readonly layout: Layout;
  /** The two cards of the last turn, while they are still on show. */
  readonly lingering: readonly Turned[];
  /** The cards that are turning over, and how far they have got, from 0 to 1. */
  readonly turning: { readonly places: readonly Place[]; readonly progress: number };
  readonly cursor: Point | undefined;
  readonly message: Span;
  readonly rivalry: Rivalry | undefined;
  clicked(place: Place): void;
}

function sideOf({ state }: Card, lingers: boolean): Look["side"] {
  if (state === "turned") return "face";
  if (state === "removed") return lingers ? "pair" : "gone";
  return lingers ? "face" : "back";
}

function takersOf(events: Table["events"]): Map<Place, number> {
  const takers = new Map<Place, number>();
  for (const event of events) {
    if (event.type !== "matched") continue;
    for (const place of event.places) takers.set(place, event.player);
  }
  return takers;
}

function looksOf({ view, events, lingering, turning, cursor }: Table): Look[] {
  const takers = takersOf(events);
  return view.cards.map((card, index) => {
    const place = placeAt(view, index);
    const point = pointOf(place);
    const shown = lingering.find((turned) => turned.place === place);
    const underCursor = point.x === cursor?.x && point.y === cursor.y;
    return {
      place,
      side: sideOf(card, shown !== undefined),
      image: card.image ?? shown?.image ?? null,
      underCursor,
      hue: playerHue(view.players, underCursor ? view.turn : (takers.get(place) ?? view.turn)),
      breadth: turning.places.includes(place) ? turning.progress : 1,
    };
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
