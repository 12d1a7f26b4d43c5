// A card of lines and characters, for a small board or a terminal without colour.
import type { Frame } from "../../../ui/terminal/frame.ts";
import { largeText } from "../../../ui/terminal/large-text.ts";
import { drawSpriteFitted } from "../../../ui/terminal/sprite.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Deck } from "../decks.ts";
import { hueOf } from "./colours.ts";
import { bareColumns, type Look } from "./look.ts";

/** The board's labels name the places of such cards. */
type TextLook = Omit<Look, "place">;

/** Each as left, fill and right. `lid` tops a card two rows high, and `ends` are a card of one. */
type Edges = readonly [top: string, middle: string, bottom: string, lid: string, ends: string];

const unicodeEdges = {
  plain: ["╭─╮", "│ │", "╰─╯", "╭─╮", "[ ]"],
  pair: ["╔═╗", "║ ║", "╚═╝", "╔═╗", "( )"],
  cursor: ["┏━┓", "┃ ┃", "┗━┛", "┏━┓", "► ◄"],
} as const satisfies Record<string, Edges>;

// The usual stand-ins would make all three alike.
const asciiEdges = {
  plain: [".-.", "| |", "'-'", " _ ", "[ ]"],
  pair: ["o=o", "! !", "o=o", "o=o", "( )"],
  cursor: ["#=#", "# #", "#=#", "#=#", "> <"],
} as const satisfies Record<keyof typeof unicodeEdges, Edges>;

function edgeOf({ side, underCursor, hue }: TextLook): [keyof typeof unicodeEdges, Style] {
  if (side === "pair") return ["pair", hue | Style.bold];
  if (underCursor) return ["cursor", hue | Style.bold];
  return ["plain", side === "back" ? Style.blue : Style.plain];
}

function drawEdges(frame: Frame, look: TextLook): void {
  const [kind, style] = edgeOf(look);
  const [top, middle, bottom, lid, ends] = (frame.ascii ? asciiEdges : unicodeEdges)[kind];
  // A card two rows high has no bottom edge: its underlined picture closes it.
  const low = [[ends], [lid, middle]][frame.height - 1];
  const rows = low ?? [top, ...Array.from({ length: frame.height - 2 }, () => middle), bottom];
  const stretched = rows.map((row) => row[0] + row.charAt(1).repeat(frame.width - 2) + row[2]);
  frame.writeLines(0, 0, stretched, style);
}

/** The row of a card on which its picture stands. */
export function pictureRow(height: number): number {
  return Math.floor(height / 2);
}

function drawPicture(inside: Frame, deck: Deck, image: number, style: Style): void {
  const { art, name } = deck.picture(image);
  const large = deck.lettered && !inside.ascii && inside.height >= 5 ? largeText(art) : undefined;
  const padded = inside.centred({ width: inside.width - 2, height: inside.height - 2 });
  if (large && drawSpriteFitted(padded, large, { tint: style })) return;
  const captioned = deck.captioned && inside.height > 1 && name.length <= inside.width;
  const row = pictureRow(inside.height - (captioned ? 1 : 0));
  inside.writeCentred(row, art, style);
  if (captioned) inside.writeCentred(row + 1, name, Style.muted);
}

/** Fills a frame with one card. */
export function drawTextCard(whole: Frame, look: TextLook, deck: Deck): void {
  const { side, image, underCursor, hue } = look;
  const breadth = whole.width - 2 * bareColumns(look, whole.width);
  const frame = whole.centred({ width: breadth, height: whole.height });
  const { width, height } = frame;
  if (side !== "gone" || underCursor) drawEdges(frame, look);
  const inside = frame.region({
    x: 1,
    y: Math.min(1, height - 1),
    width: width - 2,
    height: Math.max(1, height - 2),
  });
  const row = pictureRow(inside.height);
  const closing = height === 2 ? Style.underline : Style.plain;

  function fill(glyph: string, style: Style): void {
    for (let y = 0; y < inside.height; y++) inside.write(0, y, glyph.repeat(inside.width), style);
  }

  if (side === "gone") {
    inside.writeCentred(row, "·", hue);
  } else if (image === null) {
    const style = (underCursor ? hue : Style.blue) | closing;
    // With no edge between them, the shading of a column's cards would run together.
    if (height === 1) inside.writeCentred(row, "■", style);
    else fill("░", style);
  } else {
    const style = hueOf(image) | Style.bold | closing;
    fill(" ", style);
    drawPicture(inside, deck, image, style);
  }
}
