import { itemAt } from "../../engine/lists.ts";
import type { Model, Remark } from "./controller.ts";
import type { Deck } from "./decks.ts";
import { cardAt, foundPair, openPlace, type View } from "./rules/rules.ts";
import { goesAgain, turnsCard, whoseTurn } from "./wording.ts";

export interface Comment {
  readonly kind: Remark["kind"] | "pair" | "miss" | "plain";
  readonly text: string;
}

function verdict(view: View, next: string): Comment {
  if (foundPair(view)) {
    return { kind: "pair", text: view.pairsLeft > 0 ? goesAgain(next) : "The last pair!" };
  }
  const sequel = view.players.length > 1 ? `${whoseTurn(next)}.` : "Try again.";
  return { kind: "miss", text: `No match. ${sequel}` };
}

/** The line beside the cards: what has just happened, or what is wanted. */
export function commentary(model: Model, deck: Deck, nameOf: (name: string) => string): Comment {
  const { view, remark, lingering, cursor } = model;
  const name = nameOf(itemAt(view.players, view.turn).name);
  if (remark) return remark;
  if (lingering) return verdict(view, name);
  const open = openPlace(view);
  const image = open && cardAt(view, open).image;
  if (!image)
    return { kind: "plain", text: `${whoseTurn(name)}${cursor ? ": pick a card." : "."}` };
  const picture = deck.picture(image).name;
  const text = cursor ? `Find its pair: ${picture}.` : turnsCard(name, open, picture);
  return { kind: "plain", text };
}
