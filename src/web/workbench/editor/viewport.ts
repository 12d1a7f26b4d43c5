import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../../engine/numbers.ts";
import type { Drawing } from "../../../machines/drawing/drawing.ts";
import type { Point } from "../../../machines/table.ts";
import type { Size } from "../../../ui/web/size.ts";

/** `x` and `y` are the point of the drawing that lies at the canvas's top left corner. */
interface View extends Point {
  readonly zoom: number;
}

export interface Viewport extends View {
  toDrawing(onCanvas: Point): Point;
  toCanvas(place: Point): Point;
  /** Takes what is at one point of the canvas to another, and magnifies round it. */
  shift(from: Point, to: Point, factor?: number): void;
  zoomBy(factor: number): void;
  fit(): void;
  /** Keeps the view where it is when the canvas changes its size. */
  hold(): void;
}

const [leastZoom, mostZoom] = [0.05, 5];
/** Above and beneath the drawing, for the bars that float there. */
const barRoom = 56;

function fitted({ states, bounds }: Drawing, { width, height }: Size, largest: number): View {
  if (states.length === 0) return { x: 0, y: 0, zoom: width < 500 ? 1 : 1.25 };
  const scale = Math.min((width - 24) / bounds.width, (height - 2 * barRoom) / bounds.height);
  const zoom = clamp(scale, leastZoom, largest);
  const x = bounds.x + (bounds.width - width / zoom) / 2;
  return { x, y: bounds.y + (bounds.height - height / zoom) / 2, zoom };
}

/** The drawing fills the canvas until the user takes hold of it, and no state is put out of sight. */
export function useViewport(drawing: Drawing, size: Size, largest: number): Viewport {
  const [held, setHeld] = useState<View>();
  const view = held ?? fitted(drawing, size, largest);
  // Several events may come between two frames, and each builds on the one before.
  const latest = useRef(view);
  latest.current = view;
  const toCanvas = ({ x, y }: Point) => ({
    x: (x - view.x) * view.zoom,
    y: (y - view.y) * view.zoom,
  });

  const isInSight = (place: Point) => {
    const { x, y } = toCanvas(place);
    return x >= 0 && y >= 0 && x <= size.width && y <= size.height;
  };
  const places = drawing.states.map(({ place }) => place);
  const before = useRef({ places, size, wasAllInSight: true });
  useLayoutEffect(() => {
    const last = before.current;
    const lost = places.filter((place) => !isInSight(place));
    const isCutOff = last.size !== size && last.wasAllInSight && lost.length > 0;
    before.current = { places, size, wasAllInSight: lost.length === 0 };
    if (isCutOff || lost.some((place) => !last.places.includes(place))) setHeld(undefined);
  });

  function shift(from: Point, to: Point, factor = 1): void {
    const { x, y, zoom: old } = latest.current;
    const zoom = clamp(old * factor, leastZoom, mostZoom);
    latest.current = {
      x: x + from.x / old - to.x / zoom,
      y: y + from.y / old - to.y / zoom,
      zoom,
    };
    setHeld(latest.current);
  }

  const middle = { x: size.width / 2, y: size.height / 2 };
  return {
    ...view,
    toCanvas,
    toDrawing: ({ x, y }) => ({ x: view.x + x / view.zoom, y: view.y + y / view.zoom }),
    shift,
    zoomBy: (factor) => shift(middle, middle, factor),
    fit: () => setHeld(undefined),
    hold: () => setHeld(latest.current),
  };
}
