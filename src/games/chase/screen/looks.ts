import { Style } from "../../../ui/style.ts";
import type { Pieces } from "../rules/turn.ts";

type PieceState = Pieces["player" | "enemy" | "potion"]["state"];

/** A state has one style, on the field and in the panel, so that the panel is also a legend. */
export const stateStyles: Readonly<Record<PieceState, Style>> = {
  vulnerable: Style.accent | Style.bold,
  invincible: Style.good | Style.bold,
  dead: Style.bad | Style.bold,
  chasing: Style.bad | Style.bold,
  running: Style.blue | Style.bold | Style.inverse,
  defeated: Style.bad | Style.bold,
  available: Style.magenta | Style.bold,
  using: Style.magenta | Style.bold,
  done: Style.muted,
};

const lastTurns = 3;

export function countdownStyle(potionTurns: number): Style {
  return potionTurns <= lastTurns ? Style.warning : Style.good;
}
