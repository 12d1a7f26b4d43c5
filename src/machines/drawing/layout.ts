import * as dagre from "@dagrejs/dagre";
import { itemAt } from "../../engine/lists.ts";
import { type Point, reachedFrom, successors, type Table } from "../table.ts";
import { keptPlaces, margin } from "./places.ts";
import { labelSize, stateSize } from "./shapes.ts";
import { checkDrawable, type Link, linksOf, stateText } from "./sketch.ts";

/** Past this many arrows beyond one for each state, laying out every arrow takes seconds. */
const mostExtraLinks = 30;
/** Above and below a state, for its loop. */
const loopRoom = 30;

function placed(table: Table, places: readonly Point[]): Table {
  const rows = table.rows.map((row, state) => ({ ...row, place: itemAt(places, state) }));
  return { ...table, rows };
}

/** The arrows that shape the layout. In a tangled machine those are each state's first way in. */
function shapingLinks(table: Table, links: readonly Link[]): Link[] {
  const order = [...reachedFrom([0], table.rows.map(successors))];
  const rank = (state: number) => (order.includes(state) ? order.indexOf(state) : order.length);
  const nearestFirst = links
    .filter(({ from, to }) => from !== to)
    .sort((one, other) => rank(one.from) - rank(other.from));
  const isTangled = nearestFirst.length > table.rows.length + mostExtraLinks;
  const seen = new Set<string>(isTangled ? ["0"] : []);
  return nearestFirst.filter(({ from, to }) => {
    // Two arrows between the same states are drawn side by side, and so count as one.
    const key = isTangled ? `${to}` : `${Math.min(from, to)} ${Math.max(from, to)}`;
    return !seen.has(key) && seen.add(key);
  });
}

/** The machine with a new place for every state, from left to right. */
export function laidOut(table: Table): Table {
  checkDrawable(table);
  const links = linksOf(table);
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({ rankdir: "LR", nodesep: 44, ranksep: 50, marginx: margin, marginy: margin });
  for (const [state, row] of table.rows.entries()) {
    const { width, height } = stateSize(stateText(row));
    const hasLoop = successors(row).includes(state);
    graph.setNode(`${state}`, { width, height: height + (hasLoop ? 2 * loopRoom : 0) });
  }
  for (const { from, to, lines } of shapingLinks(table, links)) {
    const back = links.find((link) => link.from === to && link.to === from)?.lines ?? [];
    const size = labelSize([...lines, ...back]);
    // Nothing stands to the left of the start.
    const [left, right] = to === 0 ? [to, from] : [from, to];
    graph.setEdge(`${left}`, `${right}`, { ...size, labelpos: "c" });
  }
  dagre.layout(graph);
  const places = table.rows.map((_, state) => {
    const { x, y } = graph.node(`${state}`);
    return { x: Math.round(x), y: Math.round(y) };
  });
  return placed(table, places);
}

/** The machine with a place for every state. Those that it has are kept. */
export function withPlaces(table: Table): Table {
  const kept = keptPlaces(table);
  return kept ? placed(table, kept) : laidOut(table);
}
