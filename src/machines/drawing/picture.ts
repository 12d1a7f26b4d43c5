import type { Table } from "../table.ts";
import { type Drawing, drawingOf } from "./drawing.ts";
import { withPlaces } from "./layout.ts";
import { overlaps, stateSize } from "./shapes.ts";
import { checkDrawable, type SketchedState, sketchOf } from "./sketch.ts";

const enlargements = [1, 1.25, 1.5, 2, 3];

function enlarged(states: readonly SketchedState[], by: number): SketchedState[] {
  return states.map((state) => ({
    ...state,
    place: { x: state.place.x * by, y: state.place.y * by },
  }));
}

function areApart(states: readonly SketchedState[]): boolean {
  const boxes = states.map(({ place, text }) => ({ ...place, ...stateSize(text) }));
  return boxes.every((box, at) => !boxes.slice(0, at).some((other) => overlaps(box, other)));
}

/** The drawing to print. JFLAP's states do not grow with their names, so its places may need spreading. */
export function pictureOf(table: Table): Drawing {
  checkDrawable(table);
  const sketch = sketchOf(withPlaces(table));
  const by = enlargements.find((factor) => areApart(enlarged(sketch.states, factor))) ?? 1;
  return drawingOf({ ...sketch, states: enlarged(sketch.states, by) });
}
