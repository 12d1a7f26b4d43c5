// The players from the first to the last, each over the pile of pictures that they took.
import { itemAt } from "../../../engine/lists.ts";
import { sum } from "../../../engine/numbers.ts";
import { padEnd, padStart } from "../../../text/layout.ts";
import { count } from "../../../text/phrases.ts";
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import { type Line, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { meter } from "../../../ui/terminal/widgets.ts";
import type { Deck } from "../decks.ts";
import { pairsOn } from "../rules/board.ts";
import type { View } from "../rules/rules.ts";
import { hueOf, playerHue } from "./colours.ts";
import { spriteSets } from "./grids.ts";
import { type ArtReader, drawFace } from "./picture-card.ts";
import { shortName } from "./scoreboard.ts";
import { drawTextCard } from "./text-card.ts";

export interface Piles {
  readonly view: View;
  readonly piles: readonly (readonly number[])[];
  readonly deck: Deck;
  readonly art: ArtReader;
}

/** Some rows of the results. */
export interface Block {
  readonly height: number;
  draw(frame: Frame): void;
}

/** One way to show the pictures of a pile. */
interface PileForm {
  readonly pitch: Size;
  draw(frame: Frame, x: number, y: number, image: number): void;
}

const nameWidth = 19;
const pairsWidth = 9;
const usualWidth = 56;

/** From the largest to the smallest. */
function pileForms({ deck, art }: Piles, { coloured, ascii }: Frame): PileForm[] {
  const sprites: PileForm = {
    pitch: { width: 11, height: 5 },
    draw(frame, x, y, image) {
      const area = { x, y: y + 0.5, width: 10, height: 4 };
      drawFace(frame, area, deck.picture(image), { ...spriteSets.whole, scale: 1 }, art);
    },
  };
  const cards: PileForm = {
    pitch: { width: 12, height: 5 },
    draw(frame, x, y, image) {
      const look = {
        side: "face",
        image,
        underCursor: false,
        hue: Style.plain,
        breadth: 1,
      } as const;
      drawTextCard(frame.region({ x, y, width: 11, height: 5 }), look, deck);
    },
  };
  const text: PileForm = {
    pitch: { width: deck.width + 2, height: 1 },
    draw: (frame, x, y, image) => frame.write(x, y, deck.picture(image).art, hueOf(image)),
  };
  return deck.drawn && coloured && !ascii ? [sprites] : [cards, text];
}

function scoreLine(view: View, seat: number, width: number): Line {
  const { name, score } = itemAt(view.players, seat);
  const hue = playerHue(view.players, seat);
  return [
    span(padEnd(shortName(name), nameWidth), hue | Style.bold | Style.verbatim),
    ...meter(score / pairsOn(view), width - nameWidth - pairsWidth, hue),
    span(padStart(count(score, "pair"), pairsWidth), Style.bold),
  ];
}

function blockOf(room: Size, piles: Piles, form: PileForm | undefined): Block {
  const { view } = piles;
  const ranked = [...view.players.entries()].sort(([, one], [, other]) => other.score - one.score);
  const pitch = form?.pitch ?? { width: 1, height: 0 };
  const most = Math.max(...view.players.map(({ score }) => score));
  const width = Math.min(room.width - 2, Math.max(usualWidth, most * pitch.width - 1));
  const inRow = Math.floor((width + 1) / pitch.width);
  const heights = ranked.map(([, { score }]) => 1 + Math.ceil(score / inRow) * pitch.height);
  return {
    height: sum(heights),
    draw(whole) {
      const frame = whole.centred({ width, height: whole.height });
      for (const [place, [seat]] of ranked.entries()) {
        const top = sum(heights.slice(0, place));
        frame.write(0, top, scoreLine(view, seat, width));
        for (const [index, image] of itemAt(piles.piles, seat).entries()) {
          const y = top + 1 + Math.floor(index / inRow) * pitch.height;
          form?.draw(frame, (index % inRow) * pitch.width, y, image);
        }
      }
    },
  };
}

/** The piles are left out unless they fit in `rows`. */
export function standingsBlock(frame: Frame, piles: Piles, rows: number): Block {
  const withPiles = pileForms(piles, frame).map((form) => blockOf(frame, piles, form));
  return withPiles.find(({ height }) => height <= rows) ?? blockOf(frame, piles, undefined);
}
