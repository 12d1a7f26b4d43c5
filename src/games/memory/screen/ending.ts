// The results, which take the place of the cleared table.
import { itemAt } from "../../../engine/lists.ts";
import { padEnd, wrap } from "../../../text/layout.ts";
import { count } from "../../../text/phrases.ts";
import type { Frame } from "../../../ui/frame.ts";
import { type Line, span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import { drawDialog } from "../../../ui/widgets.ts";
import { cardAt, type Memory, type Result, type View } from "../rules/rules.ts";
import { endingOf } from "../wording.ts";
import { type Deck, hueOf } from "./decks.ts";
import { shortName } from "./scoreboard.ts";

interface Ending {
  readonly view: View;
  readonly events: readonly Memory["event"][];
  readonly result: Result;
  readonly deck: Deck;
}

/** What a dialog's border and padding take. */
const surround = { width: 6, height: 4 };
const widest = 48;
const indent = "  ";

/** The pictures that one player took, in the order of taking. */
function pileLines({ view, events, deck }: Ending, seat: number, width: number): Line[] {
  const pictures = events.flatMap((event) => {
    if (event.type !== "matched" || event.player !== seat) return [];
    const { image } = cardAt(view, itemAt(event.places, 0));
    return image ? span(padEnd(deck.picture(image).art, deck.width + 2), hueOf(image)) : [];
  });
  const inRow = Math.floor((width - indent.length + 2) / (deck.width + 2));
  return Array.from({ length: Math.ceil(pictures.length / inRow) }, (_, row) => [
    indent,
    ...pictures.slice(row * inRow, (row + 1) * inRow),
  ]);
}

/** Each player from the first to the last, with their pictures if the frame has room. */
function standingLines(frame: Frame, ending: Ending, width: number, rows: number): Line[] {
  const ranked = [...ending.view.players.entries()].sort(([, a], [, b]) => b.score - a.score);
  const standings = ranked.map(([seat, { name, score }]) => {
    const won = ending.result.winners.includes(name);
    const style = Style.bold | (won ? Style.accent : Style.plain);
    const pairs = count(score, "pair");
    const label = padEnd(shortName(name, frame.ascii), width - indent.length - pairs.length);
    const line = [span(won ? "► " : indent, style), span(label + pairs, style | Style.verbatim)];
    return { line, pile: pileLines(ending, seat, width) };
  });
  const roomy = standings.flatMap(({ line, pile }) => ["", line, ...pile]);
  return roomy.length <= rows ? roomy : ["", ...standings.map(({ line }) => line)];
}

export function drawEnding(frame: Frame, ending: Ending): void {
  const { view, result } = ending;
  const width = Math.min(widest, frame.width - surround.width);
  const winners = result.winners.map((name) => shortName(name, frame.ascii));
  const [headline, ...rest] = endingOf(view, { ...result, winners });
  const heading = [
    span(headline, Style.accent | Style.bold | Style.verbatim),
    ...rest.flatMap((text) => wrap(text, width)).map((text) => span(text, Style.verbatim)),
  ];
  const rows = frame.height - surround.height - heading.length;
  const standings = standingLines(frame, ending, width, rows);
  const room = drawDialog(frame, { width, height: heading.length + standings.length }, "Game over");
  for (const [y, line] of heading.entries()) room.writeCentred(y, line);
  room.writeLines(0, heading.length, standings);
}
