import { itemAt } from "../../../engine/lists.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { colourOf } from "../shown-cards.ts";

// Blue is left to the backs of the cards.
const playerHues = [Style.magenta, Style.green, Style.yellow, Style.cyan];
const pictureHues = [Style.cyan, Style.green, Style.yellow, Style.magenta, Style.red];

export function playerHue(players: readonly { readonly name: string }[], seat: number): Style {
  return itemAt(playerHues, colourOf(players, seat));
}

export function hueOf(image: number): Style {
  return itemAt(pictureHues, (image - 1) % pictureHues.length);
}
