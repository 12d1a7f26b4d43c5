import { itemAt } from "../../engine/lists.ts";
import { sum } from "../../engine/numbers.ts";
import type { Table } from "../../machines/table.ts";
import { textWidth } from "../../text/graphemes.ts";
import { truncate, wrap } from "../../text/layout.ts";
import type { Size } from "../../ui/terminal/frame.ts";
import { type Arc, routeArcs, type Side, type Spacing } from "./arc-routes.ts";
import { largeHeight, largeLines } from "./large-letters.ts";
import { type Link, titleOf } from "./links.ts";

/** For the arrow that marks the start. */
export const startMargin = 2;
const mostNameRows = 3;
const narrowestBox = 6;
const widthsTried = 9;

/** What a box holds, from top to bottom. */
export interface BoxContent {
  readonly large: readonly string[];
  readonly name: readonly string[];
  /** A loop that has no room outside. */
  readonly loop: Link | undefined;
}

export interface ArcDiagram extends Size, Spacing {
  readonly kind: "arcs";
  readonly contents: readonly BoxContent[];
  readonly boxTop: number;
  readonly boxHeight: number;
  readonly arcs: readonly Arc[];
  /** Arrows to the next box, which go straight across. */
  readonly straight: readonly Link[];
  /** The rows from one track to the next. */
  readonly trackPitch: number;
}

export interface ArcLook {
  /** Of the large letters in the boxes, or 0 for none. */
  readonly scale: number;
  /** Whether names may be broken and cut short. */
  readonly squeezed: boolean;
}

/** Each state's place in the row: the table's order, unless another makes the arrows much shorter. */
export function placesOf(states: number, links: readonly Link[]): number[] {
  const lengthIn = (places: readonly number[]) =>
    sum(links.map(({ from, to }) => Math.abs(itemAt(places, from) - itemAt(places, to))));
  const own = Array.from({ length: states }, (_, state) => state);
  const swaps = own
    .slice(1)
    .flatMap((one) => own.slice(one + 1).map((other) => [one, other] as const));
  let best = own;
  for (let before: number[] | undefined; before !== best; ) {
    before = best;
    for (const [one, other] of swaps) {
      const swapped = best.with(one, itemAt(best, other)).with(other, itemAt(best, one));
      if (lengthIn(swapped) < lengthIn(best)) best = swapped;
    }
  }
  return lengthIn(own) - lengthIn(best) > states ? best : own;
}

/** A word covers the box's sides before it is broken. */
function nameLines(title: string, boxWidth: number): string[] {
  const fitsInside = title.split(" ").every((word) => textWidth(word) <= boxWidth - 2);
  const width = fitsInside ? boxWidth - 2 : boxWidth;
  const lines = wrap(title, width);
  if (lines.length <= mostNameRows) return lines;
  return [
    ...lines.slice(0, mostNameRows - 1),
    truncate(lines.slice(mostNameRows - 1).join(" "), width),
  ];
}

function tracksOn(side: Side, arcs: readonly Arc[]): number {
  return Math.max(0, ...arcs.filter((arc) => arc.side === side).map(({ track }) => track + 1));
}

class ArcPlanner {
  readonly #titles: readonly string[];
  readonly #links: readonly Link[];
  readonly #places: readonly number[];
  readonly #room: Size;
  readonly #look: ArcLook;
  readonly #large: readonly (readonly string[] | undefined)[];

  constructor(
    table: Table,
    links: readonly Link[],
    places: readonly number[],
    room: Size,
    look: ArcLook,
  ) {
    this.#titles = table.rows.map(titleOf);
    this.#links = links;
    this.#places = places;
    this.#room = room;
    this.#look = look;
    this.#large = this.#titles.map((title) =>
      look.scale > 0 ? largeLines(title, look.scale) : [],
    );
  }

  plan(): ArcDiagram | undefined {
    const { scale, squeezed } = this.#look;
    if (this.#large.includes(undefined) || largeHeight * scale > this.#room.height)
      return undefined;
    const { length } = this.#titles;
    const widest = Math.floor((this.#room.width - startMargin) / length) - 1;
    const names = Math.max(...this.#titles.map(textWidth));
    const large = Math.max(...this.#large.map((lines) => lines?.[0]?.length ?? 0));
    const needed = Math.max(narrowestBox, names + 2, large + 4);
    if (widest < (squeezed ? narrowestBox : needed)) return undefined;
    const least = Math.min(widest, Math.max(needed, names + 4, large + 4 * scale));
    const widths = Array.from({ length: widthsTried }, (_, more) => least + more);
    for (const [loopsInside, balanced] of [
      [false, false],
      [true, false],
      [true, true],
    ] as const) {
      for (const boxWidth of widths.filter((width) => width <= widest)) {
        const diagram = this.#attempt(boxWidth, loopsInside, balanced);
        if (diagram) return diagram;
      }
    }
    return undefined;
  }

  #attempt(boxWidth: number, loopsInside: boolean, balanced: boolean): ArcDiagram | undefined {
    const [links, places, room] = [this.#links, this.#places, this.#room];
    const gaps = places.length - 1;
    const labels = Math.max(0, ...links.map(({ label }) => textWidth(label)));
    const wantedGap = Math.max(labels + 8, 10 + 8 * this.#look.scale);
    const spare = room.width - 1 - startMargin - places.length * boxWidth;
    const gap = Math.min(wantedGap, Math.floor(spare / Math.max(1, gaps)));
    const lefts = places.map((place) => startMargin + place * (boxWidth + gap));
    const straight = links.filter(
      ({ from, to, label }) =>
        itemAt(places, to) === itemAt(places, from) + 1 && textWidth(label) + 2 <= gap,
    );
    const inside = loopsInside ? links.filter(({ from, to }) => from === to) : [];
    if (inside.some(({ label }) => textWidth(label) + 3 > boxWidth)) return undefined;
    const outside = links.filter((link) => !straight.includes(link) && !inside.includes(link));
    const arcs = routeArcs(outside, { lefts, boxWidth }, balanced);
    if (!arcs) return undefined;

    const contents = this.#titles.map((title, state) => ({
      // A blank row keeps lit letters from running into the border.
      large: this.#look.scale > 0 ? ["", ...(this.#large[state] ?? [])] : [],
      name: nameLines(title, boxWidth),
      loop: inside.find(({ from }) => from === state),
    }));
    const rows = contents.map(
      ({ large, name, loop }) => large.length + name.length + (loop ? 1 : 0),
    );
    const boxHeight = Math.max(...rows) + 2;
    const [above, below] = [tracksOn("above", arcs), tracksOn("below", arcs)];
    const fitting = Math.floor((room.height - boxHeight) / Math.max(1, above + below));
    if (fitting < (arcs.length > 0 ? 1 : 0)) return undefined;
    const trackPitch = Math.min(fitting, 2 + Math.floor(room.height / 24));
    return {
      kind: "arcs",
      width: startMargin + boxWidth + gaps * (boxWidth + gap),
      height: boxHeight + (above + below) * trackPitch,
      boxTop: above * trackPitch,
      ...{ lefts, boxWidth, boxHeight, contents, arcs, straight, trackPitch },
    };
  }
}

/** The states in a row with their arrows above and below, or undefined if that does not fit. */
export function layOutArcs(
  table: Table,
  links: readonly Link[],
  places: readonly number[],
  room: Size,
  look: ArcLook,
): ArcDiagram | undefined {
  return new ArcPlanner(table, links, places, room, look).plan();
}
