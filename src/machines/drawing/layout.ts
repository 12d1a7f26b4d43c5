import * as dagre from "@dagrejs/dagre";
import { itemAt } from "../../engine/lists.ts";
import { type Point, reachedFrom, successors, type Table } from "../table.ts";
import { drawingOf } from "./drawing.ts";
import { keptPlaces, margin, onCircle } from "./places.ts";
import { labelSize, stateSize } from "./shapes.ts";
import { checkDrawable, type Link, linksOf, sketchOf, stateText } from "./sketch.ts";

/** Laying out every arrow takes seconds past this many beyond one for each state, or past this many states passed in all. */
const mostExtraLinks = 30;
const mostPassed = 1000;
/** Up to this size several layouts are tried, and the clearest is taken. */
const mostStatesTried = 12;
/** Above and below a state, for its loop. */
const loopRoom = 20;

function placed(table: Table, places: readonly Point[]): Table {
  const rows = table.rows.map((row, state) => {
    const { x, y } = itemAt(places, state);
    return { ...row, place: { x: Math.round(x), y: Math.round(y) } };
  });
  return { ...table, rows };
}

/** Every state, from the start outward, and then those that cannot be reached. */
function nearestFirst({ rows }: Table): number[] {
  return [...new Set([...reachedFrom([0], rows.map(successors)), ...rows.keys()])];
}

function firstOfEach(links: readonly Link[], keyOf: (link: Link) => unknown): Link[] {
  const seen = new Set<unknown>();
  return links.filter((link) => !seen.has(keyOf(link)) && seen.add(keyOf(link)));
}

/** Columns from left to right, shaped by some of the arrows. */
function layered(
  table: Table,
  shaping: readonly Link[],
  links: readonly Link[],
  gap: number,
): Point[] {
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({
    rankdir: "LR",
    nodesep: gap,
    edgesep: gap,
    ranksep: 56,
    marginx: margin,
    marginy: margin,
  });
  for (const [state, row] of table.rows.entries()) {
    const { width, height } = stateSize(stateText(row));
    const hasLoop = successors(row).includes(state);
    graph.setNode(`${state}`, { width, height: height + (hasLoop ? 2 * loopRoom : 0) });
  }
  for (const { from, to, lines } of shaping) {
    const back = links.find((link) => link.from === to && link.to === from)?.lines ?? [];
    const size = labelSize([...lines, ...back]);
    // Nothing stands to the left of the start.
    const [left, right] = to === 0 ? [to, from] : [from, to];
    graph.setEdge(`${left}`, `${right}`, { ...size, labelpos: "c" });
  }
  dagre.layout(graph);
  return table.rows.map((_, state) => graph.node(`${state}`));
}

/** A ring, in the order in which a walk along the arrows meets the states. */
function ring(table: Table, links: readonly Link[]): Point[] {
  const met = new Set<number>();
  function visit(state: number): void {
    if (met.has(state)) return;
    met.add(state);
    successors(itemAt(table.rows, state)).forEach(visit);
  }
  for (const state of table.rows.keys()) visit(state);
  const widestState = Math.max(...table.rows.map((row) => stateSize(stateText(row)).width));
  const widestLabel = Math.max(0, ...links.map(({ lines }) => labelSize(lines).width));
  const places = onCircle(met.size, widestState + widestLabel + 80);
  return table.rows.map((_, state) => itemAt(places, [...met].indexOf(state)));
}

/** Of two layouts that are equally clear, the one with straighter arrows is better. */
function untidiness(table: Table): number {
  const { arrows, clutter } = drawingOf(sketchOf(table));
  const bends = arrows.filter(({ from, to }) => from !== to).map(({ angle }) => Math.abs(angle));
  return clutter + bends.reduce((sum, angle) => sum + angle / 30, 0);
}

/** The machine with a new place for every state, and the start on the left. */
export function laidOut(table: Table): Table {
  checkDrawable(table);
  const links = linksOf(table);
  const order = nearestFirst(table);
  const outward = links
    .filter(({ from, to }) => from !== to)
    .sort((one, other) => order.indexOf(one.from) - order.indexOf(other.from));
  // Two arrows between the same states are drawn side by side, and so count as one.
  const all = firstOfEach(outward, ({ from, to }) => `${Math.min(from, to)} ${Math.max(from, to)}`);
  const waysIn = firstOfEach(
    outward.filter(({ to }) => to !== 0),
    ({ to }) => to,
  );
  const { length } = table.rows;
  const passed = all.reduce(
    (sum, { from, to }) => sum + Math.abs(order.indexOf(from) - order.indexOf(to)),
    0,
  );
  const isTangled = all.length > length + mostExtraLinks || passed > mostPassed;
  if (isTangled || length > mostStatesTried) {
    const isRing = isTangled && length <= mostStatesTried;
    return placed(
      table,
      isRing ? ring(table, links) : layered(table, isTangled ? waysIn : all, links, 50),
    );
  }
  // An ε arrow often skips ahead, and would pull its end in front of the states that it skips.
  const skips = table.rows.some(({ epsilon }) => epsilon);
  const layouts = [
    ...(skips ? [] : [layered(table, waysIn, links, 70)]),
    layered(table, all, links, 44),
    layered(table, all, links, 100),
    ring(table, links),
  ].map((places) => placed(table, places));
  // The plainer layouts come first, and give way only to one that is plainly better.
  const scores = layouts.map((layout, rank) => untidiness(layout) + 2 * rank);
  return itemAt(layouts, scores.indexOf(Math.min(...scores)));
}

/** The machine with a place for every state. Those that it has are kept. */
export function withPlaces(table: Table): Table {
  const kept = keptPlaces(table);
  if (!kept) return laidOut(table);
  return {
    ...table,
    rows: table.rows.map((row, state) => ({ ...row, place: itemAt(kept, state) })),
  };
}
