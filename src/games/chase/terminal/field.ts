import { type Direction, type Point, step } from "../../../engine/grid.ts";
import type { Art } from "../../../ui/terminal/art.ts";
import type { CellField } from "../../../ui/terminal/cell-field.ts";
import { span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Model } from "../model.ts";
import { lastCell } from "../rules/starting-places.ts";
import { playerStride } from "../rules/turn.ts";
import { faces, letters, stateStyles } from "./looks.ts";

const arrows = { up: "↑", down: "↓", left: "←", right: "→" };

/** A dot on each cell that the player's stride can land on. */
export function drawFloor(field: CellField, player: Point): void {
  const dot = span("·", Style.muted);
  for (let y = player.y % playerStride || playerStride; y <= lastCell.y; y += playerStride) {
    for (let x = player.x % playerStride || playerStride; x <= lastCell.x; x += playerStride) {
      field.put({ x, y }, dot);
    }
  }
}

export function drawReach(field: CellField, { view, reach }: Model): void {
  const style = view.enemy.state === "running" ? Style.good : Style.bad;
  for (const cell of reach) field.fill(cell, "░", style);
}

export function drawTrail(field: CellField, trail: readonly Point[]): void {
  for (const place of trail) field.put(place, span("•", Style.accent));
}

/** An arrow on the cell that a move leads to, or as near to it as the wall allows. */
export function drawArrow(field: CellField, player: Point, direction: Direction): void {
  const aim = step(player, direction, playerStride);
  field.put(aim, span(arrows[direction], Style.warning | Style.bold | Style.inverse));
}

function drawPotion(field: CellField, { x, y }: Point, art: () => Art): void {
  const tint = stateStyles.available;
  const middle = { x: x + 0.5, y: y + 0.5 };
  const square = field.cell.width > 1;
  if (field.isLarge) {
    field.putSprite(middle, art().sprite("potion"), { tint });
  } else if (square && !field.frame.ascii) {
    field.putSprite(middle, art().sprite("small potion"), { tint });
  } else {
    field.put({ x: middle.x, y }, span(square ? " /\\ " : "/\\", tint));
    field.put({ x: middle.x, y: y + 1 }, span(square ? "(__)" : "\\/", tint));
  }
}

/** `art` is read only if it is needed. */
export function drawPieces(field: CellField, { view, hero }: Model, art: () => Art): void {
  const { player, enemy, potion } = view;
  if (potion.state === "available") drawPotion(field, potion, art);
  for (const { state, ...place } of [enemy, { ...player, state: hero }]) {
    const tint = stateStyles[state];
    if (field.isLarge) field.putSprite(place, art().sprite(state), { tint });
    else if (field.cell.width > 1)
      field.put(place, span(faces[state], tint | (state === "running" ? 0 : Style.inverse)));
    else field.put(place, span(letters[state], tint | (state === "running" ? Style.inverse : 0)));
  }
}
