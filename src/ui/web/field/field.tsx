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
}

interface FieldProps {
  readonly columns: number;
  readonly rows: number;
  readonly focus: Focus;
  /** What it shows, for screen readers. */
  readonly label: string;
  readonly class: string;
  /** Lies over the window, and does not move with the field. */
  readonly overlay?: ComponentChildren;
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

/** A field of square cells, counted from 0, which is as large as its room allows. */
export function Field({ columns, rows, focus, label, class: own, overlay, children }: FieldProps) {
  const [room, size] = useSize<HTMLDivElement>();
  const [across, down] = [spanOf(focus, "x", columns), spanOf(focus, "y", rows)];
  const whole = Math.min(size.width / columns, size.height / rows);
  const close = Math.min(focus.cell, size.width / across.length, size.height / down.length);
  const cell = whole >= worthKeepingWhole * focus.cell ? whole : Math.max(whole, close);
  const width = Math.min(size.width, cell * columns);
  const height = Math.min(size.height, cell * rows);
  const left = clamp(width / 2 - across.middle * cell, width - cell * columns, 0);
  const top = clamp(height / 2 - down.middle * cell, height - cell * rows, 0);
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
          {overlay}
        </div>
      )}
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
