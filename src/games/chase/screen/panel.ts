import { count } from "../../../text/phrases.ts";
import type { Size } from "../../../ui/frame.ts";
import { type Line, span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import { meter } from "../../../ui/widgets.ts";
import type { Chase } from "../rules/rules.ts";
import { potionLasts } from "../rules/turn.ts";
import { countdownStyle, stateStyles } from "./looks.ts";

export const panelSize: Size = { width: 10, height: 10 };

function countdown(potionTurns: number): Line[] {
  if (potionTurns === 0) return [];
  const style = countdownStyle(potionTurns);
  return [
    meter(potionTurns / potionLasts, potionLasts, style),
    span(count(potionTurns, "turn"), style | Style.bold),
  ];
}

/** The three machines' states, for beside the field. */
export function panelLines({ player, enemy, potion, potionTurns }: Chase["view"]): Line[] {
  return [
    span("you", Style.muted),
    span(player.state, stateStyles[player.state]),
    "",
    span("enemy", Style.muted),
    span(enemy.state, stateStyles[enemy.state]),
    "",
    span("potion", Style.muted),
    span(potion.state, stateStyles[potion.state]),
    ...countdown(potionTurns),
  ];
}

/** For the header, which is all there is in a window too narrow for the panel. */
export function statusLine({ moves, par, potionTurns }: Chase["view"]): Line {
  const potion = span(`potion ${potionTurns}  `, countdownStyle(potionTurns) | Style.bold);
  return [
    ...(potionTurns > 0 ? [potion] : []),
    span("moves ", Style.muted),
    span(String(moves), Style.bold),
    ...(par === null ? [] : [span("  par ", Style.muted), String(par)]),
  ];
}
