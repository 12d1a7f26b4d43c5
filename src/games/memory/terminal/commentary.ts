import { itemAt } from "../../../engine/lists.ts";
import { type Span, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { cardAt, foundPair, openPlace, type View } from "../rules/rules.ts";
import { goesAgain, turnsCard, whoseTurn } from "../wording.ts";
import type { Deck } from "./decks.ts";
import { shortName } from "./scoreboard.ts";

interface Moment {
  readonly view: View;
  readonly deck: Deck;
  /** Whether the two cards of the last turn are still on show. */
  readonly lingering: boolean;
  /** Whether the move is someone else's to make: a computer's, a replay's or a distant player's. */
  readonly watching: boolean;
}

function verdict(view: View, next: string): Span {
  if (foundPair(view)) {
    const text = view.pairsLeft > 0 ? goesAgain(next) : "The last pair!";
    return span(text, Style.good | Style.bold | Style.verbatim);
  }
  const sequel = view.players.length > 1 ? `${whoseTurn(next)}.` : "Try again.";
  return span(`No match. ${sequel}`, Style.verbatim);
}

/** The line under the cards: what has just happened, or what is wanted. */
export function commentary({ view, deck, lingering, watching }: Moment): Span {
  const name = shortName(itemAt(view.players, view.turn).name);
  if (lingering) return verdict(view, name);
  const open = openPlace(view);
  const image = open && cardAt(view, open).image;
  if (!image) return span(`${whoseTurn(name)}${watching ? "." : ": pick a card."}`, Style.verbatim);
  const picture = deck.picture(image).name;
  const text = watching ? turnsCard(name, open, picture) : `Find its pair: ${picture}.`;
  return span(text, Style.verbatim);
}
