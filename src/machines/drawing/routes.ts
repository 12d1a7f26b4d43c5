// Chooses each arrow's curve and each label's place, from the plainest to the most roundabout.
import { itemAt } from "../../engine/lists.ts";
import {
  between,
  borderPoint,
  type Curve,
  direction,
  directionAt,
  distance,
  heading,
  leftOf,
  moved,
  pointAt,
} from "./curves.ts";
import type { Box, Size } from "./shapes.ts";
import type { Sheet } from "./sheet.ts";

export interface Route {
  readonly curve: Curve;
  /** In degrees: how far an arrow sets out to the left of straight, or where a loop points. */
  readonly angle: number;
}

export interface LabelPlace extends Box {
  /** How far along its arrow it is, from 0 to 1. */
  readonly along: number;
  /** The side of its arrow that it touches, unless there was no room there. */
  readonly side: "left" | "right" | undefined;
}

const bends = [0, 20, -20, 32, -32, 45, -45, 60, -60, 78, -78];
const loopAngles = [90, 270, 0, 45, 135, 315, 225, 180];
const startAngles = [180, 90, 270, 0];
/** Half the angle between a loop's ends, and the length of its handles. */
export const loopSpread = 25;
export const loopReach = 46;
const startLength = 30;
const labelShares = [0.5, 0.38, 0.62, 0.26, 0.74];
const labelGap = 3;

/** The first choice that costs nothing, or else the cheapest. `costOf` may stop counting at `least`. */
function cheapest<Choice, Made>(
  choices: readonly Choice[],
  make: (choice: Choice) => Made,
  costOf: (made: Made, least: number) => number,
): Made {
  let best = make(itemAt(choices, 0));
  let least = costOf(best, Infinity);
  for (let index = 1; index < choices.length && least > 0; index++) {
    const made = make(itemAt(choices, index));
    const cost = costOf(made, least);
    if (cost < least) [best, least] = [made, cost];
  }
  return best;
}

function bent(from: Box, to: Box, angle: number): Route {
  const { x, y } = direction(from, to);
  const straight = (Math.atan2(-y, x) * 180) / Math.PI;
  const [leaving, entering] = [heading(straight + angle), heading(straight + 180 - angle)];
  const [start, end] = [borderPoint(from, leaving), borderPoint(to, entering)];
  const reach = distance(start, end) * 0.39;
  return { curve: [start, moved(start, leaving, reach), moved(end, entering, reach), end], angle };
}

/**
 * An arrow between two states. One that has a twin the other way is never straight. Unless the
 * sheet is crowded, it also bends to miss other lines, where that is worth the bend.
 */
export function arrowRoute(sheet: Sheet, from: Box, to: Box, hasTwin: boolean): Route {
  const angles = hasTwin ? bends.slice(1) : bends;
  return cheapest(
    angles,
    (angle) => bent(from, to, angle),
    ({ curve, angle }, least) => {
      const detour = angle === angles[0] ? 0 : 1 + Math.abs(angle) / 16;
      const cost = detour >= least ? detour : detour + 100 * sheet.statesOn(curve, from, to);
      if (cost >= least) return cost;
      if (!sheet.isCrowded) return cost + sheet.linesAlong(curve);
      const shared = sheet.linesNear([0.3, 0.5, 0.7].map((share) => pointAt(curve, share)));
      return cost + (shared === 3 ? 10 : 0);
    },
  );
}

function looped(state: Box, angle: number): Route {
  const way = heading(angle);
  // On a long state, a loop that does not point straight up or down sits on one of the round ends.
  const toEnd = (Math.sign(Math.round(way.x)) * (state.width - state.height)) / 2;
  const centre = { x: state.x + toEnd, y: state.y };
  const [leaving, entering] = [heading(angle + loopSpread), heading(angle - loopSpread)];
  const radius = state.height / 2;
  const isOnSide = toEnd === 0 && state.width > state.height;
  const start = isOnSide ? borderPoint(state, leaving) : moved(centre, leaving, radius);
  const end = isOnSide ? borderPoint(state, entering) : moved(centre, entering, radius);
  const handles = [moved(start, leaving, loopReach), moved(end, entering, loopReach)] as const;
  return { curve: [start, ...handles, end], angle };
}

function beside(curve: Curve, size: Size, along: number, side: "left" | "right", gap = labelGap) {
  const way = leftOf(directionAt(curve, along));
  const reach = (Math.abs(way.x) * size.width + Math.abs(way.y) * size.height) / 2 + gap;
  const { x, y } = moved(pointAt(curve, along), way, side === "left" ? reach : -reach);
  return { x, y, width: size.width, height: size.height, along, side };
}

/** A loop on the side of a state that has most room for it and its label. */
export function loopRoute(sheet: Sheet, state: Box, label: Size): Route {
  return cheapest(
    loopAngles,
    (angle) => looped(state, angle),
    ({ curve }) => {
      const words = beside(curve, label, 0.5, "left");
      const points = [0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9].map((share) => pointAt(curve, share));
      const hidden = sheet.statesOn(curve, state, state) + Number(sheet.isTaken(words));
      return 10 * hidden + sheet.linesNear(points) + Math.min(3, sheet.inkIn(words));
    },
  );
}

/** The arrow from nowhere that marks the start. Its angle tells where it comes from. */
export function startRoute(sheet: Sheet, state: Box): Route {
  function from(angle: number): Route {
    const tip = borderPoint(state, heading(angle));
    const tail = moved(tip, heading(angle), startLength);
    return { curve: [tail, between(tail, tip, 1 / 3), between(tail, tip, 2 / 3), tip], angle };
  }
  return cheapest(
    startAngles,
    from,
    ({ curve }) => 10 * sheet.statesOn(curve, state, state) + sheet.linesNear(curve.slice(0, 3)),
  );
}

/** A place for a label that hides no state and no other label, and if it can no line. */
export function labelPlace(sheet: Sheet, route: Route, size: Size, isLoop: boolean): LabelPlace {
  const { curve, angle } = route;
  // Outside a bend, and above a straight arrow.
  const isLeft = isLoop || angle > 0 || (angle === 0 && curve[3].x >= curve[0].x);
  const [outer, inner] = isLeft ? (["left", "right"] as const) : (["right", "left"] as const);
  const choices = (isLoop ? [outer] : [outer, inner]).flatMap((side) =>
    labelShares.map((along) => ({ along, side })),
  );
  for (let gap = labelGap; ; gap = gap * 1.5 + 6) {
    const place = cheapest(
      choices,
      ({ along, side }) => beside(curve, size, along, side, gap),
      (box) => (sheet.isTaken(box) ? Infinity : sheet.inkIn(box)),
    );
    if (!sheet.isTaken(place)) return gap === labelGap ? place : { ...place, side: undefined };
  }
}
