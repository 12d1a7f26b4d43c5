import { useMemo } from "preact/hooks";
import { Layer } from "./field.tsx";

/** Mown grass inside a hedge, which takes up the outermost cells. */
export function Meadow({ columns, rows }: { columns: number; rows: number }) {
  return useMemo(() => {
    const stripes = Array.from({ length: columns / 4 }, (_, at) => `M${4 * at + 1.5} 0v${rows}`);
    const hedge = { x: -0.3, y: -0.3, width: columns - 0.4, height: rows - 0.4 };
    return (
      <Layer columns={columns} rows={rows}>
        <path d={stripes.join("")} stroke="var(--mown)" stroke-width="2" />
        <g stroke="var(--hedge)">
          <rect {...hedge} stroke-width="0.9" />
          <rect {...hedge} stroke-width="1.4" stroke-dasharray="0 1" />
        </g>
      </Layer>
    );
  }, [columns, rows]);
}
