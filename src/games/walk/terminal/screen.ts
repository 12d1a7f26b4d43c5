import type { Controls } from "../../../contract/controller.ts";
import type { Point } from "../../../engine/grid.ts";
import { steeringKey } from "../../../engine/keyboard.ts";
import { itemAt } from "../../../engine/lists.ts";
import { isRefused } from "../../../engine/rules.ts";
import { CellField } from "../../../ui/terminal/cell-field.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import type { Drawing, Screen } from "../../../ui/terminal/game-view.ts";
import { type Span, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { type Intent, type Model, trailLength } from "../controller.ts";
import { frameEdge, rules } from "../rules.ts";

const cells = { width: frameEdge.x - 1, height: frameEdge.y - 1 };

/** How the trail looks, from its fresh end to its faded one. */
const shades = [
  span("▓", Style.accent),
  span("▒", Style.accent),
  span("░", Style.accent),
  span("░", Style.muted),
];

function drawTrail(field: CellField, trail: readonly Point[]): void {
  for (const [age, place] of [...trail.entries()].reverse()) {
    const { text, style } = itemAt(
      shades,
      Math.floor(shades.length * Math.sqrt(age / trailLength)),
    );
    field.fill(place, text, style);
  }
}

function drawWalker(field: CellField, { walker, heading }: Model, drawing: Drawing): void {
  if (field.isLarge) {
    const foot = (walker.x + walker.y) % 2 ? "one foot" : "other foot";
    const sprite = drawing.art("walk/walker").sprite(foot);
    field.putSprite(walker, sprite, { tint: Style.red, mirrored: heading === "left" });
  } else {
    const face = field.cell.width > 1 ? "oo" : "o";
    field.put(walker, span(face, Style.bold | Style.inverse));
  }
}

export function screen(controls: Controls<Model, Intent>, drawing: Drawing): Screen {
  let lastKey: Span | undefined;

  function draw(body: Frame): void {
    const model = controls.model();
    const { x, y, state } = model.walker;
    const field = new CellField(body, cells);
    field.drawBorder(state === "blocked" ? Style.warning : Style.muted);
    drawTrail(field, model.trail);
    const place = `y: ${String(y).padEnd(3)} x: ${String(x).padEnd(2)}`;
    field.caption(lastKey ? [place, "  ", lastKey] : place, model.walker);
    drawWalker(field, model, drawing);
  }

  return {
    minimum: () => ({ width: cells.width, height: cells.height + 1 }),
    draw,
    keys: () => [["←↑↓→ hjkl wasd", "walk"]],
    input(input, at) {
      if (input.kind !== "key") return;
      const move = rules.parseMove(steeringKey(input.name));
      if (isRefused(move)) {
        lastKey = span(`${input.name}: ${move.refused}`, Style.warning);
        return;
      }
      controls.send(move, at);
      lastKey = span(`${input.text ?? "arrow"}: ${move}`, Style.muted);
    },
  };
}
