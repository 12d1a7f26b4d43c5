// How long things take in full screen, in milliseconds. The rules themselves never wait.
import { foundPair, openPlace, type View } from "./rules/rules.ts";

export const pace = {
  miss: 1400,
  pair: 900,
  /** Over before keys count again after a game, so that no Enter can skip the results. */
  lastPair: 500,
  firstCard: 500,
  secondCard: 800,
  doubleClick: 400,
  turningOver: 150,
};

/** How long the two cards of a finished turn stay face up. */
export function timeOnShow(view: View): number {
  if (view.pairsLeft === 0) return pace.lastPair;
  return foundPair(view) ? pace.pair : pace.miss;
}

/** How long a computer takes over its next card. */
export function timeToChoose(view: View): number {
  return openPlace(view) ? pace.secondCard : pace.firstCard;
}
