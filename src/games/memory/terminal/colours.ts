import { itemAt } from "../../../engine/lists.ts";
import { Style } from "../../../ui/terminal/style.ts";

// Blue is left to the backs of the cards.
const playerHues = [Style.magenta, Style.green, Style.yellow, Style.cyan];

/** Colours go by the order of the names, so that each player keeps theirs whoever starts. */
export function playerHue(players: readonly { readonly name: string }[], seat: number): Style {
  const own = itemAt(players, seat).name.toLowerCase();
  const before = players.filter(({ name }) => name.toLowerCase() < own);
  return itemAt(playerHues, before.length % playerHues.length);
}
