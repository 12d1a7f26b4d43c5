import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Point } from "../../../engine/grid.ts";
import { clamp } from "../../../engine/numbers.ts";
import { classes } from "../button.tsx";
import { isAnimated } from "../motion.ts";
import { useSize } from "../size.ts";

/** What a window shows where the whole field would be too small in it. */
interface Focus {
  readonly places: readonly Point[];
  /** The cells that stay in sight round those places. */
  readonly margin: number;
  /** The pixels of a cell that is wanted. */
  readonly cell: number;
  /** Rather than have cells of fewer pixels, it leaves places out of sight: those last in `kept` first. */
  readonly least?: { readonly cell: number; readonly kept: readonly Point[] } | undefined;
}

/** Where a place lies in the window, from 0 to 1 each way if it is in sight. */
export type Sight = (place: Point) => Point;

interface FieldProps {
  readonly columns: number;
  readonly rows: number;
  readonly focus: Focus;
  /** What it shows, for screen readers. */
  readonly label: string;
  readonly class: string;
  /** Lies over the window, and does not move with the field. */
  overlay?(sight: Sight): ComponentChildren;
  readonly children: ComponentChildren;
}

/** The whole field is shown while its cells have this share of the size that is wanted. */
const worthKeepingWhole = 0.6;

/** The cells along one axis that must be in sight. */
function spanOf({ places, margin }: Focus, axis: keyof Point, cells: number) {
  const along = [...new Set(places.map((place) => place[axis]))];
  const first = Math.max(0, Math.min(...along) - margin);
  const end = Math.min(cells, Math.max(...along) + 1 + margin);
  return { length: end - first, middle: (first + end) / 2 };
}

/** The middle of a window that is `length` cells long, moved just enough to keep places in sight. */
function middleKeeping(
  { least, margin }: Focus,
  axis: keyof Point,
  middle: number,
  length: number,
) {
  const leeway = Math.max(0, length / 2 - margin - 0.5);
  return (least?.kept ?? []).reduceRight(
    (before, place) => clamp(before, place[axis] + 0.5 - leeway, place[axis] + 0.5 + leeway),
    middle,
  );
}

/** A field of square cells, counted from 0, which is as large as its room allows. */
export function Field({ columns, rows, focus, label, class: own, overlay, children }: FieldProps) {
  const [room, size] = useSize<HTMLDivElement>();
  const [across, down] = [spanOf(focus, "x", columns), spanOf(focus, "y", rows)];
  const whole = Math.min(size.width / columns, size.height / rows);
  const close = Math.min(focus.cell, size.width / across.length, size.height / down.length);
  const fitting = whole >= worthKeepingWhole * focus.cell ? whole : Math.max(whole, close);
  const cell = Math.max(fitting, whole > 0 ? (focus.least?.cell ?? 0) : 0);
  const width = Math.min(size.width, cell * columns);
  const height = Math.min(size.height, cell * rows);
  const middleX = middleKeeping(focus, "x", across.middle, width / cell);
  const middleY = middleKeeping(focus, "y", down.middle, height / cell);
  const left = clamp(width / 2 - middleX * cell, width - cell * columns, 0);
  const top = clamp(height / 2 - middleY * cell, height - cell * rows, 0);
  const sight: Sight = ({ x, y }) => ({
    x: (left + (x + 0.5) * cell) / width,
    y: (top + (y + 0.5) * cell) / height,
  });
  const style = {
    "--columns": columns,
    "--rows": rows,
    width: `${cell * columns}px`,
    transform: `translate(${left}px, ${top}px)`,
  };
  return (
    <div class="field-room" ref={room}>
      {cell > 0 && (
        <div class={`field-window ${own}`} style={{ width: `${width}px`, height: `${height}px` }}>
          <div class="field-cells" style={style} role="img" aria-label={label}>
            {children}
          </div>
          {overlay?.(sight)}
        </div>
      )}
    </div>
  );
}

/** Stands at the window's edge for something that is out of sight, and points to it. */
export function Beyond({ at: { x, y }, children }: { at: Point; children: ComponentChildren }) {
  const [inX, inY] = [clamp(x, 0, 1), clamp(y, 0, 1)];
  if (inX === x && inY === y) return null;
  const style = { "--x": inX, "--y": inY, "--toward": `${Math.atan2(y - inY, x - inX)}rad` };
  return (
    <div class="field-beyond" style={style}>
      {children}
    </div>
  );
}

interface LayerProps extends Pick<FieldProps, "columns" | "rows" | "children"> {
  readonly class?: string;
}

/** A drawing over the whole field, in which a cell's centre has the cell's own x and y. */
export function Layer({ columns, rows, class: own, children }: LayerProps) {
  return (
    <svg
      class={classes("field-layer", own)}
      viewBox={`-0.5 -0.5 ${columns} ${rows}`}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

/** A path's points as SVG takes them. */
export function pointsOf(places: readonly Point[]): string {
  return places.map(({ x, y }) => `${x},${y}`).join(" ");
}

interface PieceProps {
  readonly at: Point;
  /** How many cells wide it is drawn. */
  readonly size: number;
  /** The milliseconds that it takes to a new place. Without them it is there at once. */
  readonly glide?: number;
  /** Where it glides from, if that is not where it was, as when it comes out of a tunnel. */
  readonly from?: Point | undefined;
  readonly class?: string | false;
  readonly children: ComponentChildren;
}

function transformTo({ x, y }: Point): string {
  return `translate(${x * 100}%, ${y * 100}%)`;
}

/** Moves that come much faster than their glide, as in a quick replay, get a shorter one. */
function useGlide(wanted: number, transform: string): number {
  const movedAt = useRef(-Infinity);
  return useMemo(() => {
    const since = performance.now() - movedAt.current;
    movedAt.current = performance.now();
    return since < 0.6 * wanted ? since : wanted;
  }, [transform]);
}

/** Something on a field. Only its transform moves, so a busy processor does not hold it up. */
export function Piece({ at, size, glide: wanted = 0, from, class: own, children }: PieceProps) {
  const element = useRef<HTMLDivElement>(null);
  const transform = transformTo(at);
  const glide = useGlide(wanted, transform);
  useLayoutEffect(() => {
    if (from && isAnimated()) {
      element.current?.animate({ transform: [transformTo(from), transform] }, glide);
    }
  }, [transform]);
  return (
    <div
      class={classes("piece", own)}
      ref={element}
      style={{ "--size": size, transform, transitionDuration: `${from ? 0 : glide}ms` }}
    >
      <div>{children}</div>
    </div>
  );
}
