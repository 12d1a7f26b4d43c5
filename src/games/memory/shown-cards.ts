// The cards as players see them, which for a moment after a turn is not as the rules have it.

import { itemAt } from "../../engine/lists.ts";
import { type Place, placeAt } from "./rules/board.ts";
import { type Card, cardAt, type Memory, type Turned, type View } from "./rules/rules.ts";

export interface ShownCard {
  readonly place: Place;
  /** `pair` is a card that has just been matched, and is about to go. */
  readonly side: "back" | "face" | "pair" | "gone";
  readonly image: number | null;
  /** The seat of the player who took it. */
  readonly taker: number | undefined;
}

type Events = readonly Memory["event"][];

function sideOf({ state }: Card, lingers: boolean): ShownCard["side"] {
  if (state === "turned") return "face";
  if (state === "removed") return lingers ? "pair" : "gone";
  return lingers ? "face" : "back";
}

export function shownCards(view: View, events: Events, lingering: readonly Turned[]): ShownCard[] {
  const takers = new Map<Place, number>();
  for (const event of events) {
    if (event.type !== "matched") continue;
    for (const place of event.places) takers.set(place, event.player);
  }
  return view.cards.map((card, index) => {
    const place = placeAt(view, index);
    const shown = lingering.find((turned) => turned.place === place);
    const image = card.image ?? shown?.image ?? null;
    return { place, side: sideOf(card, shown !== undefined), image, taker: takers.get(place) };
  });
}

/** The images that each player has taken, in the order of their taking. */
export function pilesOf(view: View, events: Events): number[][] {
  const piles = view.players.map((): number[] => []);
  for (const event of events) {
    if (event.type !== "matched") continue;
    const { image } = cardAt(view, itemAt(event.places, 0));
    if (image !== null) piles[event.player]?.push(image);
  }
  return piles;
}

/** Which of four colours a player has. They go by name, so that each keeps theirs whoever starts. */
export function colourOf(players: readonly { readonly name: string }[], seat: number): number {
  const own = itemAt(players, seat).name.toLowerCase();
  return players.filter(({ name }) => name.toLowerCase() < own).length % 4;
}
