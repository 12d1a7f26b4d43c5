import { type Span, span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import { type MazeOptions, tuningOf } from "../rules/options.ts";
import type { EnemyName, EnemyView, MazeView } from "../rules/types.ts";

// Every sprite is three columns wide, which fills a corridor.

export const cast: Readonly<Record<EnemyName, { art: string; tone: Style; habit: string }>> = {
  Hound: { art: "[H]", tone: Style.red, habit: "follows you" },
  Stoat: { art: "<S>", tone: Style.magenta, habit: "waylays you" },
  Fox: { art: "/F\\", tone: Style.yellow, habit: "flanks you" },
  Crow: { art: "{C}", tone: Style.green, habit: "shies away" },
};

/** The eyes look the way that the player is going. */
const eyes = { up: "^", down: "v", left: "<", right: ">" };

const solid = Style.inverse | Style.bold;

export const lifeSprite = span("o_o", Style.bold);
export const coinSprite = span("($)", Style.yellow | Style.bold);

export function potionSprite(ascii: boolean): Span {
  return span(ascii ? "O" : "◆", Style.cyan | Style.bold);
}

export function isFading(options: MazeOptions, { potion }: MazeView): boolean {
  return potion.state === "using" && potion.ticksLeft <= tuningOf(options).warningTicks;
}

/** `flash` draws the eye to the player at the start and the end of a life. */
export function playerSprite({ player, phase, dotsLeft }: MazeView, flash: boolean): Span {
  const body = flash ? Style.bold : solid;
  if (player.state === "dead") return span("x_x", Style.bad | body);
  if (phase === "cleared") return span("^o^", Style.good | solid);
  const eye = player.heading ? eyes[player.heading] : "o";
  if (player.state === "invincible") return span(`${eye}w${eye}`, Style.cyan | solid);
  // The mouth opens and shuts with each dot.
  const mouth = player.heading && dotsLeft % 2 === 1 ? "o" : "_";
  return span(`${eye}${mouth}${eye}`, body);
}

export function enemySprite(
  { name, state }: EnemyView,
  options: MazeOptions,
  view: MazeView,
): Span {
  const initial = name.charAt(0).toLowerCase();
  if (state === "defeated") return span(" x ", Style.muted);
  if (state !== "running") return span(cast[name].art, cast[name].tone | solid);
  if (!isFading(options, view)) return span(`~${initial}~`, Style.cyan | Style.bold);
  const flash = view.potion.ticksLeft % 4 < 2 ? Style.inverse : Style.plain;
  return span(`!${initial}!`, Style.warning | Style.bold | flash);
}
