import { Style } from "../../../ui/terminal/style.ts";
import { mostStars } from "../progress.ts";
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

const lastTurns = 3;

export function countdownStyle(potionTurns: number): Style {
  return potionTurns <= lastTurns ? Style.warning : Style.good;
}

export function starMarks(stars: number): string {
  return `${"* ".repeat(stars)}${"· ".repeat(mostStars - stars)}`.trimEnd();
}
