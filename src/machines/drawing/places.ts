// Places for states that need no layout of the whole machine.
import { itemAt } from "../../engine/lists.ts";
import { mostStatesDrawn } from "../limits.ts";
import { type Point, successors, type Table } from "../table.ts";
import { between, distance, heading, moved } from "./curves.ts";

/** The room round a whole machine. */
export const margin = 80;
/** The least distance from a state that is put in to one that was there. */
const nearest = 75;

/** On a circle no straight arrow passes through a state. The start is on the left. */
export function onCircle(states: number, spacing = 130): Point[] {
  const radius = spacing / (2 * Math.sin(Math.PI / Math.max(2, states)));
  const centre = { x: margin + radius, y: margin + radius };
  return Array.from({ length: states }, (_, state) =>
    moved(centre, heading(180 - (360 * state) / states), radius),
  );
}

/** The first point on a spiral round `wanted` that has room for a state. */
function freePlaceNear(wanted: Point, taken: readonly (Point | undefined)[]): Point {
  for (let turn = 0; ; turn++) {
    const { x, y } = moved(wanted, heading(180 + turn * 137.5), 25 * Math.sqrt(turn));
    const place = { x: Math.round(x), y: Math.round(y) };
    if (taken.every((other) => !other || distance(other, place) >= nearest)) return place;
  }
}

/**
 * The places that a machine has, with each state that lacks one put in among its neighbours.
 * Undefined if it has none to keep: programs that write JFLAP's files often give all states one.
 */
export function keptPlaces({ rows }: Table): Point[] | undefined {
  const places = rows.map(({ place }) => place);
  const given = places.filter((place) => place !== undefined);
  const [first] = given;
  if (!first || (given.length > 1 && given.every((place) => distance(place, first) === 0))) {
    return undefined;
  }
  if (given.length === rows.length) return given;
  if (rows.length > mostStatesDrawn) return undefined;
  const leadsTo = rows.map(successors);
  return rows.map((_, state) => {
    const before = places.find((place, from) => place && itemAt(leadsTo, from).includes(state));
    const after = itemAt(leadsTo, state)
      .map((to) => places[to])
      .find(Boolean);
    const wanted = before && after ? between(before, after, 0.5) : (before ?? after ?? first);
    const place = places[state] ?? freePlaceNear(wanted, places);
    places[state] = place;
    return place;
  });
}
