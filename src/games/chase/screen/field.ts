import { type Direction, type Point, step } from "../../../engine/grid.ts";
import { clamp } from "../../../engine/numbers.ts";
import type { Frame, Size } from "../../../ui/frame.ts";
import { Style } from "../../../ui/style.ts";
import { drawBox } from "../../../ui/widgets.ts";
import { endingOf } from "../rules/ending.ts";
import type { Chase } from "../rules/rules.ts";
import { lastCell } from "../rules/starting-places.ts";
import type { Pieces } from "../rules/turn.ts";
import { countdownStyle, stateStyles } from "./looks.ts";

/** With its border, so that a cell's x and y are also its place in the frame. */
export const fieldSize: Size = { width: lastCell.x + 2, height: lastCell.y + 2 };

const playerArt = { vulnerable: "h", invincible: "H", dead: ":(" };
const potionArt = ["/\\", "\\/"];
const arrows = { up: "↑", down: "↓", left: "←", right: "→" };
const bannerSize: Size = { width: 36, height: 4 };
const bannerRows = [9, 4, 14, 2, 16];

export function drawBorder(field: Frame, { potionTurns }: Pieces): void {
  drawBox(field, potionTurns > 0 ? countdownStyle(potionTurns) : Style.muted);
}

/** Every cell on which the player has stood. */
export function trailOf(start: Point, events: readonly Chase["event"][]): Point[] {
  return [start, ...events.filter((event) => event.type === "moved")];
}

export function drawTrail(field: Frame, trail: readonly Point[]): void {
  for (const { x, y } of trail) field.write(x, y, "·", Style.muted);
}

/** An arrow beside the player, which is on the border when the move is into a wall. */
export function drawArrow(field: Frame, player: Point, direction: Direction): void {
  const { x, y } = step(player, direction);
  field.write(x, y, arrows[direction], Style.warning | Style.bold);
}

export function drawPieces(field: Frame, { player, enemy, potion }: Pieces): void {
  if (potion.state === "available") {
    field.writeLines(potion.x, potion.y, potionArt, stateStyles.available);
  }
  const enemyArt = enemy.state === "defeated" ? "X" : "@";
  field.write(enemy.x, enemy.y, enemyArt, stateStyles[enemy.state]);
  // A win on the enemy's own cell shows the X.
  if (enemy.state === "defeated" && enemy.x === player.x && enemy.y === player.y) return;
  const art = playerArt[player.state];
  const x = clamp(player.x, 1, lastCell.x + 1 - art.length);
  field.write(x, player.y, art, stateStyles[player.state]);
}

/** Clear of where the chase ended, and over as little of the trail as can be. */
function bannerRow(player: Point, trail: readonly Point[]): number {
  const hidden = (top: number) => trail.filter(({ y }) => y >= top && y < top + bannerSize.height);
  return bannerRows
    .filter((top) => player.y < top - 1 || player.y > top + bannerSize.height)
    .reduce((best, top) => (hidden(top).length < hidden(best).length ? top : best));
}

export function drawBanner(
  field: Frame,
  player: Point,
  trail: readonly Point[],
  result: Chase["result"],
): void {
  const { headline, detail } = endingOf(result);
  const tone = result.outcome === "won" ? Style.good : Style.bad;
  const x = (fieldSize.width - bannerSize.width) / 2;
  const banner = field.region({ x, y: bannerRow(player, trail), ...bannerSize });
  banner.clear();
  const inside = drawBox(banner, tone);
  inside.writeCentred(0, headline, tone | Style.bold);
  inside.writeCentred(1, detail);
}
