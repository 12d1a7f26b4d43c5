import type { Point } from "../table.ts";
import { type Curve, pointsAlong } from "./curves.ts";
import { type Box, outside, overlaps } from "./shapes.ts";

/** Lines are remembered by the squares of this side through which they pass. */
const square = 6;
/** An arrow keeps this far from a state that is not its own. */
const clearance = 10;
/** Past this, crossings cannot be avoided, and trying would slow a drag. */
const mostArrowsUntangled = 40;

/** The squares repeat after this many, which is wider than a view. */
const side = 512;

function squareAt(column: number, row: number): number {
  return (column & (side - 1)) * side + (row & (side - 1));
}

/** The least box that holds some points, with room round them. */
export function boxRound(points: readonly Point[], room: number): Box {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  const size = { width: right - left + 2 * room, height: bottom - top + 2 * room };
  return { x: (left + right) / 2, y: (top + bottom) / 2, ...size };
}

/** What has been drawn so far, so that the next thing can keep clear of it. */
export class Sheet {
  readonly isCrowded: boolean;
  /** How much the lines and labels so far have got in one another's way. */
  clutter = 0;
  readonly #states: readonly Box[];
  readonly #labels: Box[] = [];
  readonly #inked = new Uint8Array(side * side);

  constructor(states: readonly Box[], arrows: number) {
    this.isCrowded = arrows > mostArrowsUntangled;
    this.#states = states;
  }

  addLine(curve: Curve): void {
    if (!this.isCrowded) this.clutter += this.linesAlong(curve);
    for (const { x, y } of pointsAlong(curve, square)) {
      this.#inked[squareAt(Math.floor(x / square), Math.floor(y / square))] = 1;
    }
  }

  addLabel(box: Box): void {
    this.clutter += this.inkIn(box);
    this.#labels.push(box);
  }

  /** How many states a curve touches, besides those at its ends. */
  statesOn(curve: Curve, from: Box, to: Box): number {
    const reach = boxRound(curve, clearance);
    const near = this.#states.filter((one) => one !== from && one !== to && overlaps(one, reach));
    if (near.length === 0) return 0;
    const points = pointsAlong(curve, 16);
    return near.filter((state) => points.some((point) => outside(state, point) < clearance)).length;
  }

  /** How many of a box's squares a line passes through. */
  inkIn({ x, y, width, height }: Box): number {
    const [top, bottom] = [Math.round((y - height / 2) / square), (y + height / 2) / square - 0.5];
    const right = (x + width / 2) / square - 0.5;
    let inked = 0;
    for (let column = Math.round((x - width / 2) / square); column < right; column++) {
      for (let row = top; row < bottom; row++) {
        inked += this.#inked[squareAt(column, row)] ?? 0;
      }
    }
    return inked;
  }

  /** How many of some points have a line close by. */
  linesNear(points: readonly Point[]): number {
    const size = 2 * square;
    return points.filter(({ x, y }) => this.inkIn({ x, y, width: size, height: size }) > 0).length;
  }

  /** For how many squares a curve is close to a line. A plain crossing is two or three. */
  linesAlong(curve: Curve): number {
    return this.linesNear(pointsAlong(curve, square));
  }

  /** Whether a box would hide a state or a label. */
  isTaken(box: Box): boolean {
    const hides = (other: Box) => overlaps(box, other);
    return this.#states.some(hides) || this.#labels.some(hides);
  }
}
