import { useState } from "preact/hooks";
import { clamp } from "../../engine/numbers.ts";
import { grouped } from "../../text/phrases.ts";
import { useSize } from "./size.ts";

export interface Series {
  readonly name: string;
  /** `marks` are crosses along the foot, wherever the value is above zero. They have no scale. */
  readonly kind: "line" | "dashed" | "dots" | "bars" | "marks";
  /** One for each label. Undefined leaves a gap. */
  readonly values: readonly (number | undefined)[];
  /** A token, such as `var(--bad)`. The accent if there is none. */
  readonly colour?: string;
  /** Its thickness in pixels, where the usual one will not do. */
  readonly width?: number;
}

interface ChartProps {
  /** What it shows, for screen readers. */
  readonly title: string;
  /** One for each place from left to right, such as a date. Give at most a few hundred. */
  readonly labels: readonly string[];
  readonly series: readonly Series[];
  readonly height?: number;
}

interface Scale {
  readonly step: number;
  x(index: number): number;
  y(value: number): number;
}

/** About the width of a label's letter. */
const letterPixels = 7.5;
const margin = { left: 38, right: 6, top: 10, bottom: 24 };
const signs = { line: "━", dashed: "┅", dots: "●", bars: "■", marks: "✕" };

/** Round values from zero that reach the largest. */
function gridValues(largest: number): number[] {
  const rough = Math.max(1, largest / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(largest / gap)) + 1 }, (_, row) => row * gap);
}

function pathOf({ kind, values }: Series, { x, y }: Scale): string {
  const parts = values.map((value, index) => {
    if (value === undefined) return "";
    if (kind === "marks") return value > 0 ? `M${x(index) - 3} ${y(0) - 11}l6 6m0-6l-6 6` : "";
    if (kind === "bars") return `M${x(index)} ${y(0)}V${y(value)}`;
    const isJoined = kind !== "dots" && values[index - 1] !== undefined;
    return isJoined ? `L${x(index)} ${y(value)}` : `M${x(index)} ${y(value)}h0`;
  });
  return parts.join("");
}

function Plot({ series, scale }: { series: Series; scale: Scale }) {
  const { kind, colour = "var(--accent)" } = series;
  const widths = { bars: clamp(scale.step * 0.7, 1, 44), dots: 6, line: 3, dashed: 1.5, marks: 2 };
  return (
    <path
      d={pathOf(series, scale)}
      fill="none"
      style={{ stroke: colour }}
      stroke-width={series.width ?? widths[kind]}
      stroke-linecap={kind === "bars" ? "butt" : "round"}
      stroke-linejoin="round"
      stroke-dasharray={kind === "dashed" ? "4 5" : undefined}
    />
  );
}

/** A chart that gives its values on hover, on touch, and by the arrow keys. */
export function Chart({ title, labels, series, height = 190 }: ChartProps) {
  const [plot, { width }] = useSize<HTMLDivElement>();
  const [chosen, setChosen] = useState<number>();
  const scaled = series.filter(({ kind }) => kind !== "marks").flatMap(({ values }) => values);
  const grid = gridValues(scaled.reduce<number>((most, value = 0) => Math.max(most, value), 0));
  const foot = height - margin.bottom;
  const step = Math.max(0, width - margin.left - margin.right) / Math.max(1, labels.length);
  const scale: Scale = {
    step,
    x: (index) => margin.left + (index + 0.5) * step,
    y: (value) => foot - (value / (grid.at(-1) ?? 1)) * (foot - margin.top),
  };
  const last = labels.length - 1;
  const endsWidth = letterPixels * `${labels[0]} ${labels[last]}`.length;
  const hasRoomForBoth = last === 0 || endsWidth <= step * labels.length;
  const reading = ({ name, values }: Series, index: number | undefined) => {
    const value = index === undefined ? undefined : values[index];
    return value === undefined ? name : `${name}: ${grouped(Math.round(value * 10) / 10)}`;
  };
  const place = chosen ?? last;

  function point({ clientX }: PointerEvent): void {
    const left = (plot.current?.getBoundingClientRect().left ?? 0) + margin.left;
    setChosen(clamp(Math.floor((clientX - left) / step), 0, last));
  }

  return (
    <figure class="chart">
      <div
        ref={plot}
        class="chart-plot"
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setChosen(undefined)}
      >
        <svg height={height} aria-hidden="true">
          {grid.map((value) => (
            <g key={value} transform={`translate(${margin.left} ${scale.y(value)})`}>
              <path d={`M0 0h${step * labels.length}`} style={{ stroke: "var(--line)" }} />
              <text x={-6} y={4} text-anchor="end">
                {value >= 10_000 ? `${value / 1000}k` : value}
              </text>
            </g>
          ))}
          <text x={margin.left} y={height - 5}>
            {hasRoomForBoth && labels[0]}
          </text>
          <text x={width - margin.right} y={height - 5} text-anchor="end">
            {last > 0 && labels[last]}
          </text>
          {chosen !== undefined && (
            <path d={`M${scale.x(chosen)} 0V${foot}`} style={{ stroke: "var(--edge)" }} />
          )}
          {series.map((each) => (
            <Plot key={each.name} series={each} scale={scale} />
          ))}
        </svg>
        <input
          class="unseen"
          type="range"
          max={last}
          value={place}
          aria-label={title}
          aria-valuetext={[labels[place], ...series.map((each) => reading(each, place))].join(", ")}
          onFocus={() => setChosen(place)}
          onInput={(event) => setChosen(event.currentTarget.valueAsNumber)}
        />
      </div>
      <figcaption class="row" aria-hidden="true">
        {chosen !== undefined && <b>{labels[chosen]}</b>}
        {series.map((each) => (
          <span key={each.name}>
            <span style={{ color: each.colour ?? "var(--accent)" }}>{signs[each.kind]}</span>{" "}
            {reading(each, chosen)}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
