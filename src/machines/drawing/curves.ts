import type { Point } from "../table.ts";
import { type Box, outside, rounded } from "./shapes.ts";

/** A cubic Bézier curve. */
export type Curve = readonly [Point, Point, Point, Point];

const headLength = 10;
const headWidth = 4.5;

export function distance(one: Point, other: Point): number {
  return Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);
}

export function between(one: Point, other: Point, share: number): Point {
  return { x: one.x + (other.x - one.x) * share, y: one.y + (other.y - one.y) * share };
}

export function moved({ x, y }: Point, way: Point, by: number): Point {
  return { x: x + way.x * by, y: y + way.y * by };
}

/** The direction of an angle in degrees, where 0 is to the right and 90 is up. */
export function heading(angle: number): Point {
  const radians = (angle * Math.PI) / 180;
  return { x: Math.cos(radians), y: -Math.sin(radians) };
}

export function direction(from: Point, to: Point): Point {
  const length = distance(from, to);
  return length === 0 ? heading(0) : { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

export function leftOf({ x, y }: Point): Point {
  return { x: y, y: -x };
}

export function pointAt([a, b, c, d]: Curve, share: number): Point {
  const rest = 1 - share;
  const [first, last] = [rest * rest * rest, share * share * share];
  const [second, third] = [3 * rest * rest * share, 3 * rest * share * share];
  return {
    x: first * a.x + second * b.x + third * c.x + last * d.x,
    y: first * a.y + second * b.y + third * c.y + last * d.y,
  };
}

export function directionAt(curve: Curve, share: number): Point {
  return direction(pointAt(curve, share - 0.01), pointAt(curve, share + 0.01));
}

/** Points along a curve, about `spacing` apart unless it is very long. */
export function pointsAlong(curve: Curve, spacing: number): Point[] {
  const [a, b, c, d] = curve;
  const length = distance(a, b) + distance(b, c) + distance(c, d);
  const steps = Math.min(400, Math.ceil(length / spacing) + 1);
  const points: Point[] = [];
  for (let step = 0; step <= steps; step++) points.push(pointAt(curve, step / steps));
  return points;
}

/** Where a ray from a state's centre crosses its border. */
export function borderPoint(state: Box, way: Point): Point {
  let [inner, outer] = [state.height / 2, state.width / 2];
  while (outer - inner > 0.1) {
    const middle = (inner + outer) / 2;
    if (outside(state, moved(state, way, middle)) < 0) inner = middle;
    else outer = middle;
  }
  return moved(state, way, outer);
}

export interface Stroke {
  /** The line, as an SVG path. It stops inside the head, whose tip would otherwise be blunt. */
  readonly path: string;
  /** The arrowhead, as an SVG path to fill. */
  readonly head: string;
}

export function strokeOf(curve: Curve): Stroke {
  const [start, second, third, tip] = curve;
  const reach = Math.min(0.5, headLength / (3 * distance(third, tip) || 1));
  const back = direction(tip, pointAt(curve, 1 - reach));
  const base = moved(tip, back, headLength);
  const wings = [headWidth, -headWidth].map((by) => moved(base, leftOf(back), by));
  const list = (...points: Point[]) =>
    points.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join(" ");
  return {
    path: `M${list(start)}C${list(second, third, moved(tip, back, headLength / 2))}`,
    head: `M${list(tip)}L${list(...wings)}Z`,
  };
}
