import { itemAt } from "../../engine/lists.ts";
import { sum } from "../../engine/numbers.ts";
import type { Row, Table } from "../../machines/table.ts";
import { textWidth } from "../../text/graphemes.ts";
import type { Size } from "../../ui/terminal/frame.ts";
import { type Link, titleOf } from "./links.ts";

// States are stacked as boxes. An arrow leaves its box on a row of its own, joins its target's lane
// on the right, and comes in at the target's top corner. That suits long names and labels.

export const widestName = 24;
const narrowestLabel = 12;
export const laneWidth = 3;
/** For the arrow that marks the start. */
export const margin = 2;

export interface Box {
  readonly row: Row;
  readonly top: number;
  readonly height: number;
}

export interface Arrow extends Link {
  readonly y: number;
}

export interface StackDiagram extends Size {
  readonly kind: "stack";
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
  /** The state to which each lane leads. */
  readonly lanes: readonly number[];
  readonly boxWidth: number;
  readonly labelWidth: number;
}

export function markedTitle(row: Row): string {
  return titleOf(row) + (row.final ? "*" : "");
}

/** `spare` is the rows that a box takes besides its arrows': with 1, the last leaves by the corner. */
function stack(
  table: Table,
  links: readonly Link[],
  spare: number,
  gap: number,
): Pick<StackDiagram, "boxes" | "arrows"> {
  const boxes: Box[] = [];
  const arrows: Arrow[] = [];
  for (const [from, row] of table.rows.entries()) {
    const top = sum(boxes.map(({ height }) => height + gap));
    const leaving = links.filter((link) => link.from === from);
    boxes.push({ row, top, height: Math.max(3, leaving.length + spare) });
    arrows.push(...leaving.map((link, index) => ({ ...link, y: top + 1 + index })));
  }
  return { boxes, arrows };
}

function heightOf({ boxes }: Pick<StackDiagram, "boxes">): number {
  const { top, height } = itemAt(boxes, boxes.length - 1);
  return top + height;
}

/** The shortest nearest the boxes, where the fewest arrows cross them. */
function lanesOf({ boxes, arrows }: Pick<StackDiagram, "boxes" | "arrows">): number[] {
  const crossing = arrows.filter(({ from, to }) => from !== to);
  function length(lane: number): number {
    const joining = crossing.filter(({ to }) => to === lane).map(({ y }) => y);
    const stops = [itemAt(boxes, lane).top, ...joining];
    return Math.max(...stops) - Math.min(...stops);
  }
  return [...new Set(crossing.map(({ to }) => to))].sort(
    (one, other) => length(one) - length(other),
  );
}

/** The roomiest diagram for some room, which may be too tall for it. Undefined if none is legible. */
export function layOutStack(
  table: Table,
  links: readonly Link[],
  room: Size,
): StackDiagram | undefined {
  const stacked =
    [stack(table, links, 2, 1), stack(table, links, 2, 0)].find(
      (each) => heightOf(each) <= room.height,
    ) ?? stack(table, links, 1, 0);
  const lanes = lanesOf(stacked);
  const names = table.rows.map((row) => textWidth(markedTitle(row)));
  const boxWidth = Math.min(widestName, Math.max(...names)) + 6;
  const fixed = margin + boxWidth + 6 + lanes.length * laneWidth;
  if (room.width - fixed < narrowestLabel) return undefined;
  const labels = stacked.arrows.map(({ label }) => textWidth(label));
  const labelWidth = Math.min(room.width - fixed, Math.max(0, ...labels));
  const size = { width: fixed + labelWidth, height: heightOf(stacked) };
  return { kind: "stack", ...stacked, ...size, lanes, boxWidth, labelWidth };
}
