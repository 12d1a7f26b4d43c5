import type { Style } from "../../../ui/terminal/style.ts";
import type { ShownCard } from "../shown-cards.ts";

/** A card as it is drawn. */
export interface Look extends Omit<ShownCard, "taker"> {
  readonly underCursor: boolean;
  /** The colour of the player to move, or of the one who took the card. */
  readonly hue: Style;
  /** The share of its width that shows, which is under 1 while it turns over. */
  readonly breadth: number;
}

/** The cells that a turning card leaves bare on each side. */
export function bareColumns({ breadth }: Pick<Look, "breadth">, width: number): number {
  return Math.floor((Math.max(0, width - 3) * (1 - breadth)) / 2);
}
