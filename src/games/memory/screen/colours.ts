import { itemAt } from "../../../engine/lists.ts";
import { Style } from "../../../ui/style.ts";

// Blue is left to the backs of the cards.
const playerHues = [Style.magenta, Style.green, Style.yellow, Style.cyan];

export function playerHue(seat: number): Style {
  return itemAt(playerHues, seat % playerHues.length);
}
