// What a drag on the canvas would do if it ended now. All points are the drawing's.
import type { EditorIntent } from "../../../app/workbench/editor.ts";
import { itemAt } from "../../../engine/lists.ts";
import { distance } from "../../../machines/drawing/curves.ts";
import { type Drawing, type DrawnState, drawingOf } from "../../../machines/drawing/drawing.ts";
import { outside } from "../../../machines/drawing/shapes.ts";
import type { Link, Sketch } from "../../../machines/drawing/sketch.ts";
import type { Point } from "../../../machines/table.ts";

export type Drag = { readonly from: Point; readonly to: Point } & (
  | { readonly kind: "box"; readonly ids: readonly number[] }
  | {
      /** A state that is dropped on another goes back, and an arrow joins them. */
      readonly kind: "move" | "arrow";
      readonly state: DrawnState;
      readonly ids: readonly number[];
      /** Whether it has been outside its own state, so that coming back makes a loop. */
      readonly hasLeft: boolean;
    }
);

/** How far from its border a state still catches an arrow. */
export const catchRange = 14;
/** A state that is moved this near to another's row or column joins it. */
const snapRange = 7;

export function gapTo({ place, width, height }: DrawnState, point: Point): number {
  return outside({ ...place, width, height }, point);
}

export function stateAt(states: readonly DrawnState[], point: Point, range: number) {
  const near = states.filter((state) => gapTo(state, point) <= range);
  return near.sort((one, other) => distance(one.place, point) - distance(other.place, point))[0];
}

function snapped(place: Point, by: Point, others: readonly DrawnState[]): Point {
  function along(axis: "x" | "y"): number {
    const wanted = place[axis] + by[axis];
    const line = others.find((other) => Math.abs(other.place[axis] - wanted) <= snapRange);
    return (line?.place[axis] ?? wanted) - place[axis];
  }
  return { x: along("x"), y: along("y") };
}

export function intentOf(drag: Drag, states: readonly DrawnState[]): EditorIntent | undefined {
  const { from, to, ids } = drag;
  if (drag.kind === "box") {
    const isWithin = (place: Point, axis: "x" | "y") =>
      (place[axis] - from[axis]) * (place[axis] - to[axis]) <= 0;
    const boxed = states.filter(({ place }) => isWithin(place, "x") && isWithin(place, "y"));
    return { type: "select", ids: [...ids, ...boxed.map(({ id }) => id)] };
  }
  const { state, hasLeft } = drag;
  // An undo may have taken the state from under the pointer.
  if (!states.some(({ id }) => id === state.id)) return undefined;
  const target = ids.length === 1 ? stateAt(states, to, catchRange) : undefined;
  const isLoop = target?.id === state.id;
  if (target && (!isLoop || hasLeft)) return { type: "open-label", from: state.id, to: target.id };
  const others = states.filter(({ id }) => !ids.includes(id));
  if (drag.kind === "move") {
    return {
      type: "move",
      ids,
      by: snapped(state.place, { x: to.x - from.x, y: to.y - from.y }, others),
    };
  }
  return isLoop ? undefined : { type: "open-label", from: state.id, to: placeFor(to, states) };
}

/** Where a new state goes when this point is asked for. */
export function placeFor(point: Point, states: readonly DrawnState[]): Point {
  return snapped({ x: 0, y: 0 }, point, states);
}

/** The id of a state that is not there yet. */
export const unborn = -1;

/** The sketch as it would be after an intent. */
export function previewOf(sketch: Sketch, intent: EditorIntent | undefined): Sketch {
  if (intent?.type === "move") {
    const { ids, by } = intent;
    const moved = ({ x, y }: Point) => ({ x: x + by.x, y: y + by.y });
    const states = sketch.states.map((state) =>
      ids.includes(state.id) ? { ...state, place: moved(state.place) } : state,
    );
    return { ...sketch, states };
  }
  if (intent?.type !== "open-label") return sketch;
  const { from, to: target } = intent;
  const isNew = typeof target !== "number";
  const to = isNew ? unborn : target;
  if (sketch.links.some((link) => link.from === from && link.to === to)) return sketch;
  return {
    ...sketch,
    states: isNew
      ? [...sketch.states, { id: unborn, text: "", place: target, final: false }]
      : sketch.states,
    links: [...sketch.links, { from, to, lines: ["?"] }],
  };
}

/** Past this many arrows, a drag routes afresh only those that it touches. */
const mostLinksRedrawn = 24;

/** The drawing of a preview. What the drag leaves alone stays the same object, and so is not drawn again. */
export function redrawn(resting: Drawing, sketch: Sketch, preview: Sketch): Drawing {
  if (preview === sketch) return resting;
  if (sketch.links.length <= mostLinksRedrawn) return drawingOf(preview);
  const changed = preview.states.filter((state, at) => state !== sketch.states[at]);
  const [added] = preview.links.slice(sketch.links.length);
  const ids = new Set([...changed.map(({ id }) => id), added?.to]);
  const isTouched = ({ from, to }: Link) => ids.has(from) || ids.has(to);
  const part = drawingOf(
    { ...preview, links: preview.links.filter(isTouched) },
    preview.links.length,
  );
  const fresh = part.arrows.values();
  return {
    ...(changed.some(({ id }) => id === sketch.start) ? part : resting),
    states: part.states.map((state, at) =>
      ids.has(state.id) ? state : itemAt(resting.states, at),
    ),
    arrows: preview.links.map(
      (link, at) => (isTouched(link) && fresh.next().value) || itemAt(resting.arrows, at),
    ),
  };
}
