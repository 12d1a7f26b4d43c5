import type { Point } from "../table.ts";
import { distance, pointsAlong, type Stroke, strokeOf } from "./curves.ts";
import {
  arrowRoute,
  type LabelPlace,
  labelPlace,
  loopRoute,
  type Route,
  startRoute,
} from "./routes.ts";
import { type Box, labelSize, type Size, stateSize } from "./shapes.ts";
import { boxRound, Sheet } from "./sheet.ts";
import type { Link, Sketch, SketchedState } from "./sketch.ts";

export type DrawnState = SketchedState & Size;

export interface DrawnLink extends Route, Stroke {
  readonly from: number;
  readonly to: number;
  readonly label: LabelPlace & { readonly lines: readonly string[] };
}

/** A diagram's geometry, which the page, SVG and TikZ all follow. */
export interface Drawing {
  readonly states: readonly DrawnState[];
  /** In the order of the sketch's links. */
  readonly arrows: readonly DrawnLink[];
  readonly start?: Route & Stroke;
  /** What holds it all, from its top left corner. */
  readonly bounds: Point & Size;
  /** Grows as lines cross, meet or pass through labels. It serves to compare layouts of a small machine. */
  readonly clutter: number;
}

const border = 12;

function cornersOf({ x, y, width, height }: Box): Point[] {
  return [-0.5, 0.5].map((share) => ({ x: x + share * width, y: y + share * height }));
}

function boundsOf(boxes: readonly Box[], routes: readonly Route[]): Point & Size {
  const points = [
    ...boxes.flatMap(cornersOf),
    ...routes.flatMap(({ curve }) => pointsAlong(curve, 40)),
  ];
  const { x, y, width, height } = boxRound(points.length > 0 ? points : [{ x: 0, y: 0 }], border);
  const corner = { x: Math.floor(x - width / 2), y: Math.floor(y - height / 2) };
  return { ...corner, width: Math.ceil(width), height: Math.ceil(height) };
}

function known<Key, Value>(map: ReadonlyMap<Key, Value>, key: Key): Value {
  const value = map.get(key);
  if (value === undefined) throw new RangeError("a link names a state that the sketch lacks");
  return value;
}

/**
 * Short arrows choose their way first, then the start's arrow, the loops, and last the labels.
 * Where the sketch is a part of a machine, `arrowCount` is that of the whole.
 */
export function drawingOf(sketch: Sketch, arrowCount = sketch.links.length): Drawing {
  const states = sketch.states.map((state) => ({ ...state, ...stateSize(state.text) }));
  const boxes = new Map(
    states.map(({ id, place: { x, y }, width, height }) => [id, { x, y, width, height }]),
  );
  const boxOf = (id: number) => known(boxes, id);
  const sheet = new Sheet([...boxes.values()], arrowCount);
  const lengthOf = ({ from, to }: Link) => distance(boxOf(from), boxOf(to));
  const loops = sketch.links.filter(({ from, to }) => from === to);
  const others = sketch.links
    .filter(({ from, to }) => from !== to)
    .sort((one, other) => lengthOf(one) - lengthOf(other));
  const pairs = new Set(others.map(({ from, to }) => `${from} ${to}`));

  function drawn(route: Route): Route {
    sheet.addLine(route.curve);
    return route;
  }

  const routes = new Map<Link, Route>();
  for (const link of others) {
    const hasTwin = pairs.has(`${link.to} ${link.from}`);
    routes.set(link, drawn(arrowRoute(sheet, boxOf(link.from), boxOf(link.to), hasTwin)));
  }
  const start =
    sketch.start === undefined ? undefined : drawn(startRoute(sheet, boxOf(sketch.start)));
  for (const link of loops) {
    routes.set(link, drawn(loopRoute(sheet, boxOf(link.from), labelSize(link.lines))));
  }
  const labels = new Map<Link, LabelPlace>();
  for (const link of [...loops, ...others]) {
    const isLoop = link.from === link.to;
    const place = labelPlace(sheet, known(routes, link), labelSize(link.lines), isLoop);
    sheet.addLabel(place);
    labels.set(link, place);
  }

  const arrows = sketch.links.map((link) => {
    const { from, to, lines } = link;
    const route = known(routes, link);
    return {
      from,
      to,
      ...route,
      ...strokeOf(route.curve),
      label: { ...known(labels, link), lines },
    };
  });
  return {
    states,
    arrows,
    clutter: sheet.clutter,
    ...(start && { start: { ...start, ...strokeOf(start.curve) } }),
    bounds: boundsOf([...boxes.values(), ...labels.values()], start ? [start, ...arrows] : arrows),
  };
}
