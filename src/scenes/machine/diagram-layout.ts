import { itemAt } from "../../engine/lists.ts";
import { sum } from "../../engine/numbers.ts";
import { arrowsFrom, markedName, type Row, type Table } from "../../machines/table.ts";
import { textWidth } from "../../text/graphemes.ts";
import type { Size } from "../../ui/frame.ts";

// States are stacked as boxes. An arrow leaves its box on a row of its own, joins its target's lane
// on the right, and comes in at the target's top corner. So any small machine can be drawn.

const mostStates = 16;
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

export interface Arrow {
  readonly from: number;
  readonly to: number;
  readonly label: string;
  readonly y: number;
}

export interface Diagram extends Size {
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
  /** The state to which each lane leads. */
  readonly lanes: readonly number[];
  readonly boxWidth: number;
  readonly labelWidth: number;
}

/** `spare` is the rows that a box takes besides its arrows': with 1, the last leaves by the corner. */
function stack(table: Table, spare: number, gap: number): Pick<Diagram, "boxes" | "arrows"> {
  const boxes: Box[] = [];
  const arrows: Arrow[] = [];
  for (const [from, row] of table.rows.entries()) {
    const top = sum(boxes.map(({ height }) => height + gap));
    const leaving = [...arrowsFrom(table, row)];
    boxes.push({ row, top, height: Math.max(3, leaving.length + spare) });
    for (const [index, [to, events]] of leaving.entries()) {
      arrows.push({ from, to, label: events.join(", "), y: top + 1 + index });
    }
  }
  return { boxes, arrows };
}

function heightOf({ boxes }: Pick<Diagram, "boxes">): number {
  const { top, height } = itemAt(boxes, boxes.length - 1);
  return top + height;
}

/** The shortest nearest the boxes, where the fewest arrows cross them. */
function lanesOf({ boxes, arrows }: Pick<Diagram, "boxes" | "arrows">): number[] {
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
export function layOutDiagram(table: Table, room: Size): Diagram | undefined {
  if (table.rows.length > mostStates) return undefined;
  const stacked =
    [stack(table, 2, 1), stack(table, 2, 0)].find((each) => heightOf(each) <= room.height) ??
    stack(table, 1, 0);
  const lanes = lanesOf(stacked);
  const names = table.rows.map((row) => textWidth(markedName(row)));
  const boxWidth = Math.min(widestName, Math.max(...names)) + 6;
  const fixed = margin + boxWidth + 6 + lanes.length * laneWidth;
  if (room.width - fixed < narrowestLabel) return undefined;
  const labels = stacked.arrows.map(({ label }) => textWidth(label));
  const labelWidth = Math.min(room.width - fixed, Math.max(0, ...labels));
  const size = { width: fixed + labelWidth, height: heightOf(stacked) };
  return { ...stacked, ...size, lanes, boxWidth, labelWidth };
}
