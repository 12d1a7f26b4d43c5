import { type Point, step } from "../../../engine/grid.ts";
import { itemAt } from "../../../engine/lists.ts";
import { isRefused } from "../../../engine/rules.ts";
import { CellField } from "../../../ui/terminal/cell-field.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { type Span, span } from "../../../ui/terminal/line.ts";
import { steeringKey } from "../../../ui/terminal/steering.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Host, Screen } from "../../../ui/terminal/undivided.ts";
import { frameEdge, rules, type Walk } from "../rules.ts";

const cells = { width: frameEdge.x - 1, height: frameEdge.y - 1 };

/** The trail's steps, and how it looks from its fresh end to its faded one. */
const trailLength = 120;
const shades = [
  span("▓", Style.accent),
  span("▒", Style.accent),
  span("░", Style.accent),
  span("░", Style.muted),
];

/** The cells last stood on, latest first, found by retracing the steps that were not bumps. */
function trailOf({ view, events }: Host<Walk>): Point[] {
  const trail: Point[] = [];
  let place: Point = view;
  for (let index = events.length - 2; index >= 0 && trail.length < trailLength; index--) {
    const [moved, outcome] = [events[index], events[index + 1]];
    if (moved?.type !== "moved" || outcome?.type !== "transition") continue;
    if (outcome.event === "bump") continue;
    place = step(place, moved.direction, -1);
    trail.push(place);
  }
  return trail;
}

function drawTrail(field: CellField, trail: readonly Point[]): void {
  for (const [age, place] of [...trail.entries()].reverse()) {
    const { text, style } = itemAt(
      shades,
      Math.floor(shades.length * Math.sqrt(age / trailLength)),
    );
    field.fill(place, text, style);
  }
}

function drawWalker(field: CellField, host: Host<Walk>): void {
  const { view, events } = host;
  if (field.isLarge) {
    const sprite = host
      .art("walk/walker")
      .sprite((view.x + view.y) % 2 ? "one foot" : "other foot");
    const mirrored = events.findLast((event) => event.type === "moved")?.direction === "left";
    field.putSprite(view, sprite, { tint: Style.red, mirrored });
  } else {
    const face = field.cell.width > 1 ? "oo" : "o";
    field.put(view, span(face, Style.bold | Style.inverse));
  }
}

export function screen(host: Host<Walk>): Screen<Walk> {
  let lastKey: Span | undefined;

  function draw(body: Frame): void {
    const { x, y, state } = host.view;
    const field = new CellField(body, cells);
    field.drawBorder(state === "blocked" ? Style.warning : Style.muted);
    drawTrail(field, trailOf(host));
    const place = `y: ${String(y).padEnd(3)} x: ${String(x).padEnd(2)}`;
    field.caption(lastKey ? [place, "  ", lastKey] : place, host.view);
    drawWalker(field, host);
  }

  return {
    minimum: () => ({ width: cells.width, height: cells.height + 1 }),
    draw,
    keys: () => [["←↑↓→ hjkl wasd", "walk"]],
    input(input) {
      if (input.kind !== "key") return;
      const move = rules.parseMove(steeringKey(input.name));
      if (isRefused(move)) {
        lastKey = span(`${input.name}: ${move.refused}`, Style.warning);
        return;
      }
      host.play(move);
      lastKey = span(`${input.text ?? "arrow"}: ${move}`, Style.muted);
    },
  };
}
