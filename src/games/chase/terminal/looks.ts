import { Style } from "../../../ui/terminal/style.ts";
import type { Model } from "../model.ts";
import type { Pieces } from "../rules/turn.ts";

type CharacterState = Pieces["player" | "enemy"]["state"];
type PieceState = CharacterState | Pieces["potion"]["state"];

/** A state has one style, on the field and in the panel, so that the panel is also a legend. */
export const stateStyles: Readonly<Record<PieceState, Style>> = {
  vulnerable: Style.accent | Style.bold,
  invincible: Style.yellow | Style.bold,
  dead: Style.bad | Style.bold,
  chasing: Style.bad | Style.bold,
  running: Style.blue | Style.bold,
  defeated: Style.blue | Style.bold,
  available: Style.magenta | Style.bold,
  using: Style.magenta | Style.bold,
  done: Style.muted,
};

/** For cells that are two columns wide. A face overhangs its cell by a column on each side. */
export const faces: Readonly<Record<CharacterState, string>> = {
  vulnerable: "(oo)",
  invincible: "(^^)",
  dead: "(xx)",
  chasing: "}><{",
  running: "~oo~",
  defeated: "~xx~",
};

/** For cells of one character. */
export const letters: Readonly<Record<CharacterState, string>> = {
  vulnerable: "h",
  invincible: "H",
  dead: ":(",
  chasing: "@",
  running: "@",
  defeated: "X",
};

export function countdownStyle({ fading }: Model): Style {
  return fading ? Style.warning : Style.good;
}
