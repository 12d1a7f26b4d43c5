// Two hands on the home row. Lengths are in keys, and the right hand is the left one's mirror image.
import type { Point } from "../../../../engine/grid.ts";
import type { Finger, Hand } from "../../keyboard/fingers.ts";

export type Digit = Finger | "thumb";

/** A finger that presses a key. */
export interface Reach extends Point {
  readonly hand: Hand;
  readonly digit: Digit;
}

interface Shape {
  readonly base: Point;
  readonly tip: Point;
  /** How far its middle bends outward. */
  readonly bend: number;
  readonly width: number;
}

/** Twice the line between the two hands. */
const mirror = 13.5;
/** The palm follows a reach by this much of the way. */
const following = 0.35;
/** For a key that is further off than this, the whole hand leaves the home row. */
const stretch = 1.4;

const shapes: Record<Digit, Shape> = {
  little: { base: { x: 2.3, y: 4.85 }, tip: { x: 2.25, y: 2.66 }, bend: 0.3, width: 0.58 },
  ring: { base: { x: 2.98, y: 4.6 }, tip: { x: 3.25, y: 2.6 }, bend: 0.2, width: 0.66 },
  middle: { base: { x: 3.7, y: 4.55 }, tip: { x: 4.25, y: 2.6 }, bend: 0.16, width: 0.68 },
  index: { base: { x: 4.42, y: 4.75 }, tip: { x: 5.25, y: 2.6 }, bend: 0.1, width: 0.68 },
  thumb: { base: { x: 4.3, y: 6.1 }, tip: { x: 5.95, y: 4.6 }, bend: -0.55, width: 0.72 },
};
const digits = Object.keys(shapes) as Digit[];
const palm =
  "M2.01 4.85Q3.2 4.1 4.76 4.75Q4.6 5.4 5 5.75Q4.7 6.5 4.15 6.8L3.95 9.5H1.7L2.2 6.7Q1.95 5.8 2.01 4.85Z";

function HandPicture({ hand, reach }: { hand: Hand; reach: Reach | undefined }) {
  const target = reach && { x: hand === "left" ? reach.x : mirror - reach.x, y: reach.y + 0.1 };
  const rest = reach && shapes[reach.digit].tip;
  const way = target && rest ? { x: target.x - rest.x, y: target.y - rest.y } : { x: 0, y: 0 };
  const carried = Math.max(0, 1 - stretch / Math.hypot(way.x, way.y));
  const along = ({ x, y }: Point, share: number) => ({
    x: x + way.x * share,
    y: y + way.y * share,
  });
  const palmShare = carried + (1 - carried) * following;

  function finger(digit: Digit, look: string, more = 0) {
    const { base, tip, bend, width } = shapes[digit];
    const from = along(base, palmShare);
    const to = along(tip, digit === reach?.digit ? 1 : carried);
    const path = `M${from.x} ${from.y}Q${(from.x + to.x) / 2 - bend} ${(from.y + to.y) / 2} ${to.x} ${to.y}`;
    return <path key={digit} class={look} d={path} stroke-width={width + more} />;
  }

  const moved = `translate(${way.x * palmShare} ${way.y * palmShare})`;
  return (
    <g
      class="hand"
      data-hand={hand}
      data-pressing={reach?.digit}
      transform={hand === "right" ? `matrix(-1 0 0 1 ${mirror} 0)` : undefined}
    >
      <path class="palm-outline" d={palm} transform={moved} />
      {digits.map((digit) => finger(digit, "finger-outline", 0.09))}
      {digits.map((digit) => finger(digit, "finger"))}
      <path class="palm" d={palm} transform={moved} />
      {reach && finger(reach.digit, "finger pressing")}
    </g>
  );
}

export function Hands({ reaches }: { reaches: readonly Reach[] }) {
  return (["left", "right"] as const).map((hand) => (
    <HandPicture key={hand} hand={hand} reach={reaches.find((reach) => reach.hand === hand)} />
  ));
}
