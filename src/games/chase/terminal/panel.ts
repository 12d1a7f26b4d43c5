import { count } from "../../../text/phrases.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { largeText } from "../../../ui/terminal/large-text.ts";
import { type Line, span } from "../../../ui/terminal/line.ts";
import { drawSprite } from "../../../ui/terminal/sprite.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { meter } from "../../../ui/terminal/widgets.ts";
import type { Model } from "../model.ts";
import { potionLasts } from "../rules/turn.ts";
import { countdownStyle, stateStyles } from "./looks.ts";

/** With its margin. It fits between the narrowest field and the inspector. */
export const panelWidth = 12;
export const largePanelWidth = 16;

const stateWords = {
  vulnerable: "hunted",
  invincible: "invincible",
  dead: "caught",
  chasing: "chasing",
  running: "running",
  defeated: "caught",
  available: "waiting",
  using: "working",
  done: "used up",
};

function countdown(model: Model): Line[] {
  const { potionTurns } = model.view;
  if (potionTurns === 0) return [];
  const style = countdownStyle(model);
  return [
    meter(potionTurns / potionLasts, potionLasts, style),
    span(count(potionTurns, "turn"), style | Style.bold),
  ];
}

/** How things stand with each piece, and in a tall window the moves in large figures. */
export function drawPanel(side: Frame, model: Model, isLarge: boolean): void {
  const { enemy, potion, moves } = model.view;
  const pieces = Object.entries({ You: model.hero, Enemy: enemy.state, Potion: potion.state });
  const lines = pieces.flatMap(([name, state]) => [
    "",
    span(name, Style.muted),
    span(stateWords[state], stateStyles[state]),
  ]);
  const x = isLarge ? 3 : 1;
  const y = Math.floor(side.height / 2) - 6;
  side.writeLines(x, y, [...lines, ...countdown(model)]);
  const figures = isLarge && largeText(String(moves));
  if (!figures) return;
  side.write(x, y - 4, "Moves", Style.muted);
  drawSprite(side, x, y - 2.5, figures, { tint: Style.accent });
}

/** For the header, which is all there is in a window too narrow for the panel. */
export function statusLine(model: Model): Line {
  const { rung } = model;
  const { moves, par, potionTurns } = model.view;
  const potion = span(`potion ${potionTurns}  `, countdownStyle(model) | Style.bold);
  const place = rung === undefined ? [] : [span("rung ", Style.muted), `${rung}  `];
  return [
    ...(potionTurns > 0 ? [potion] : place),
    span("moves ", Style.muted),
    span(String(moves), Style.bold),
    ...(par === null ? [] : [span("  par ", Style.muted), String(par)]),
  ];
}
