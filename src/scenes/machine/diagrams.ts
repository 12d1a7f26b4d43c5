import type { Stepper } from "../../app/stepper.ts";
import { truncate } from "../../text/layout.ts";
import type { Size } from "../../ui/terminal/frame.ts";
import { type ArcDiagram, type ArcLook, layOutArcs, placesOf } from "./arc-layout.ts";
import { isTaken, type Link, linksOf } from "./links.ts";
import { layOutStack, type StackDiagram } from "./stack-layout.ts";

const mostStates = 24;
const mostLinks = 80;
const largestScale = 3;
const shortestLabel = 5;

export type Diagram = (ArcDiagram | StackDiagram) & {
  /** What it leaves out to fit, if anything. */
  readonly remark?: string;
};

/** The ways to draw a machine, from the best to the most cramped. */
export class Diagrams {
  readonly #stepper: Stepper;
  readonly #exists: boolean;
  readonly #links: readonly Link[];
  readonly #places: readonly number[];

  constructor(stepper: Stepper) {
    const { table } = stepper;
    this.#stepper = stepper;
    this.#exists = table.rows.length <= mostStates;
    this.#links = this.#exists ? linksOf(table, table.events, ",") : [];
    this.#places = this.#exists ? placesOf(table.rows.length, this.#links) : [];
  }

  /** With every name and label in full, if that fits. */
  whole(room: Size, ascii: boolean): Diagram | undefined {
    for (let scale = ascii ? 0 : largestScale; scale >= 0; scale--) {
      const diagram = this.#arcs(this.#links, room, { scale, squeezed: false });
      // Large letters are not worth arrows that touch each other.
      if (diagram && (scale === 0 || diagram.trackPitch > 1)) return diagram;
    }
    const stack = this.scrolling(room);
    return stack && stack.height <= room.height ? stack : undefined;
  }

  /** With names broken over lines, and if need be with the events' keys for labels. */
  squeezed(room: Size): Diagram | undefined {
    return this.#squeezedWith(() => true, room);
  }

  /** With only the arrows that matter now, for a machine that has too many to follow. */
  partial(room: Size): Diagram | undefined {
    const stepper = this.#stepper;
    const matters = (link: Link) => stepper.live.includes(link.from) || isTaken(link, stepper);
    const diagram =
      this.#squeezedWith(matters, room) ??
      this.#squeezedWith((link) => isTaken(link, stepper), room);
    return diagram && { ...diagram, remark: "only the arrows in use" };
  }

  /** One that may be taller than the room. */
  scrolling(room: Size): Diagram | undefined {
    const { table } = this.#stepper;
    return this.#exists ? layOutStack(table, linksOf(table, table.events, ", "), room) : undefined;
  }

  #squeezedWith(isShown: (link: Link) => boolean, room: Size): Diagram | undefined {
    if (!this.#exists) return undefined;
    const look = { scale: 0, squeezed: true };
    const named = this.#arcs(this.#links.filter(isShown), room, look);
    if (named) return named;
    const { table, keys } = this.#stepper;
    const names = table.events.map((event, number) => keys[number] ?? event);
    const links = linksOf(table, names, ",")
      .filter(isShown)
      .map((link) => ({ ...link, label: truncate(link.label, shortestLabel) }));
    const diagram = this.#arcs(links, room, look);
    const isKeyed = names.some((name, event) => name !== table.events[event]);
    return diagram && isKeyed ? { ...diagram, remark: "arrows show the events' keys" } : diagram;
  }

  #arcs(links: readonly Link[], room: Size, look: ArcLook): ArcDiagram | undefined {
    if (!this.#exists || links.length > mostLinks) return undefined;
    return layOutArcs(this.#stepper.table, links, this.#places, room, look);
  }
}
