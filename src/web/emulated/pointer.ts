import type { Point } from "../../engine/grid.ts";
import type { Input } from "../../ui/terminal/input.ts";

/** In pixels. A shorter stroke is a tap. */
const swipeLength = 24;

function directionOf(from: Point, to: Point): string | undefined {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.hypot(across, down) < swipeLength) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/** Turns taps and clicks into clicks on cells, and a finger's swipes into arrow keys. */
export function readPointer(
  element: HTMLElement,
  cellAt: (point: Point) => Point,
  receive: (input: Input) => void,
): void {
  let stroke: { from: Point; last?: string } | undefined;
  const pointOf = ({ clientX, clientY }: PointerEvent) => ({ x: clientX, y: clientY });

  element.addEventListener("pointerdown", (event) => {
    stroke = event.isPrimary && event.button === 0 ? { from: pointOf(event) } : undefined;
  });
  element.addEventListener("pointermove", (event) => {
    const name = stroke && directionOf(stroke.from, pointOf(event));
    if (!stroke || name === undefined) return;
    // A finger may turn a corner without lifting, but one long stroke is one key.
    if (name !== stroke.last && event.pointerType !== "mouse") receive({ kind: "key", name });
    stroke = { from: pointOf(event), last: name };
  });
  element.addEventListener("pointerup", () => {
    if (stroke && stroke.last === undefined) receive({ kind: "click", ...cellAt(stroke.from) });
    stroke = undefined;
  });
}
