import { itemAt } from "../../engine/lists.ts";
import { sum } from "../../engine/numbers.ts";
import { textWidth } from "../../text/graphemes.ts";
import type { Link } from "./links.ts";

// The states stand in a row. An arrow leaves its box at the top or the bottom, runs along a track
// that it has to itself for that stretch, and comes down on its target.

export type Side = "above" | "below";

export interface Arc {
  readonly link: Link;
  readonly side: Side;
  /** Counted from the boxes outward. */
  readonly track: number;
  readonly fromX: number;
  readonly toX: number;
  /** With spaces round it, if there is room. */
  readonly label: string;
  readonly labelX: number;
}

export interface Spacing {
  /** For each state, the column at which its box begins. */
  readonly lefts: readonly number[];
  readonly boxWidth: number;
}

const sides: readonly Side[] = ["above", "below"];

function spanOf({ from, to }: Link, { lefts }: Spacing): number {
  return itemAt(lefts, to) - itemAt(lefts, from);
}

/** The columns of a box's border that an arrow takes. A loop has its label between its two ends. */
function borderNeeded({ from, to, label }: Link): number {
  return from === to ? textWidth(label) + 2 : 1;
}

/** Forward arrows go above and backward ones below, unless `balanced` asks for the lower stack. */
function sidesOf(links: readonly Link[], spacing: Spacing, balanced: boolean) {
  const { lefts, boxWidth } = spacing;
  const chosen: Record<Side, Link[]> = { above: [], below: [] };
  const used = (side: Side, state: number) =>
    sum(chosen[side].filter(({ from, to }) => from === state || to === state).map(borderNeeded));
  const covers = ({ from, to }: Link, x: number) =>
    itemAt(lefts, from) <= x !== itemAt(lefts, to) <= x;
  const load = (side: Side, link: Link) =>
    Math.max(
      0,
      ...lefts
        .filter((x) => covers(link, x))
        .map((x) => chosen[side].filter((other) => covers(other, x)).length),
    );
  for (const link of links.toReversed()) {
    const usual = spanOf(link, spacing) >= 0 ? sides : sides.toReversed();
    const free = usual.filter((side) =>
      [link.from, link.to].every((state) => used(side, state) + borderNeeded(link) <= boxWidth - 2),
    );
    const [side] = balanced ? free.sort((one, other) => load(one, link) - load(other, link)) : free;
    if (!side) return undefined;
    chosen[side].unshift(link);
  }
  return chosen;
}

/** Where each arrow meets a box: the shortest outermost, so that arrows nest instead of crossing. */
function portsOf(state: number, links: readonly Link[], spacing: Spacing): Map<Link, number> {
  const toward = (link: Link) => spanOf(link, spacing) * (link.from === state ? 1 : -1);
  const own = links.filter(({ from, to }) => from === state || to === state);
  const ordered = [
    ...own.filter((link) => toward(link) < 0),
    ...own.filter((link) => toward(link) === 0),
    ...own.filter((link) => toward(link) > 0).reverse(),
  ];
  const slack = spacing.boxWidth - 2 - sum(own.map(borderNeeded));
  return new Map(
    ordered.map((link, index) => {
      const before = sum(ordered.slice(0, index).map(borderNeeded));
      const share = Math.round((slack * (index + 0.5)) / ordered.length);
      return [link, itemAt(spacing.lefts, state) + 1 + before + share];
    }),
  );
}

type Line = Pick<Arc, "link" | "track" | "fromX" | "toX">;

function stretchOf({ fromX, toX }: Pick<Arc, "fromX" | "toX">): [left: number, right: number] {
  return [Math.min(fromX, toX), Math.max(fromX, toX)];
}

/** Near the middle of its line, where no other arrow crosses. */
function labelOn(line: Line, lines: readonly Line[]): Pick<Arc, "label" | "labelX"> | undefined {
  const [left, right] = stretchOf(line);
  const crossings = lines.filter(({ track }) => track > line.track).flatMap(stretchOf);
  for (const label of [` ${line.link.label} `, line.link.label]) {
    const width = textWidth(label);
    const middle = (left + right + 1 - width) / 2;
    const [labelX] = Array.from({ length: right - left - width }, (_, step) => left + 1 + step)
      .filter((x) => crossings.every((crossing) => crossing < x || crossing >= x + width))
      .sort((one, other) => Math.abs(one - middle) - Math.abs(other - middle));
    if (labelX !== undefined) return { label, labelX };
  }
  return undefined;
}

function routeSide(links: readonly Link[], side: Side, spacing: Spacing): Arc[] | undefined {
  const ports = spacing.lefts.map((_, state) => portsOf(state, links, spacing));
  const lines: Line[] = [];
  for (const link of links) {
    const fromX = itemAt(ports, link.from).get(link) ?? 0;
    const toX = (itemAt(ports, link.to).get(link) ?? 0) + borderNeeded(link) - 1;
    const [left, right] = stretchOf({ fromX, toX });
    const inTheWay = lines.filter(
      (line) => stretchOf(line)[0] <= right && stretchOf(line)[1] >= left,
    );
    let track = 0;
    while (inTheWay.some((line) => line.track === track)) track += 1;
    lines.push({ link, track, fromX, toX });
  }
  const arcs: Arc[] = [];
  for (const line of lines) {
    const labelled = labelOn(line, lines);
    if (!labelled) return undefined;
    arcs.push({ ...line, ...labelled, side });
  }
  return arcs;
}

/** Undefined if the boxes are too narrow for their arrows, or a label has no room. */
export function routeArcs(
  links: readonly Link[],
  spacing: Spacing,
  balanced: boolean,
): Arc[] | undefined {
  const length = (link: Link) => Math.abs(spanOf(link, spacing));
  const shortestFirst = links.toSorted((one, other) => length(one) - length(other));
  const chosen = sidesOf(shortestFirst, spacing, balanced);
  const above = chosen && routeSide(chosen.above, "above", spacing);
  const below = above && routeSide(chosen.below, "below", spacing);
  return below && [...above, ...below];
}
