import type { SVGAttributes, VNode } from "preact";
import { useState } from "preact/hooks";
import { classes } from "./button.tsx";

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A line and its head, as SVG paths. */
interface Stroke {
  readonly path: string;
  readonly head: string;
}

export interface Ends {
  readonly from: number;
  readonly to: number;
}

export interface DiagramState {
  readonly id: number;
  readonly text: string;
  readonly final: boolean;
  readonly place: { readonly x: number; readonly y: number };
  readonly width: number;
  readonly height: number;
}

export interface DiagramArrow extends Ends, Stroke {
  /** Its `x` and `y` are its centre. */
  readonly label: Box & { readonly lines: readonly string[] };
}

/** A diagram's geometry, as machines/drawing works it out. */
export interface DiagramDrawing {
  readonly states: readonly DiagramState[];
  readonly arrows: readonly DiagramArrow[];
  readonly start?: Stroke;
  readonly bounds: Box;
}

/** What stands out in a diagram, by the ids of its states. */
export interface Lighting {
  readonly live?: readonly number[] | undefined;
  readonly taken?: readonly Ends[] | undefined;
  /** Each group's states get its number and its colour. */
  readonly groups?: readonly (readonly number[])[] | undefined;
  readonly verdict?: "accepted" | "rejected" | undefined;
}

type Attributes = SVGAttributes<SVGGElement> & { readonly class?: string };

interface ShapesProps extends Lighting {
  readonly drawing: DiagramDrawing;
  /** More attributes for each shape, as plain data, with which an editor makes it a control. */
  ofState?(state: DiagramState): Attributes;
  ofArrow?(arrow: DiagramArrow): Attributes;
}

const groupColours = ["blue", "orange", "purple", "green", "pink", "gold", "teal"];
/** A small machine is not blown up past this. */
const largestScale = 2.4;

/** A state's outline, or one inside or round it. */
function Outline(props: { state: DiagramState; grown?: number; class?: string }) {
  const { state, grown = 0 } = props;
  const [width, height] = [state.width + 2 * grown, state.height + 2 * grown];
  const box = { x: state.place.x - width / 2, y: state.place.y - height / 2, width, height };
  return <rect class={props.class} rx={height / 2} {...box} />;
}

function toneOf(group: number) {
  return { "--tone": `var(--${groupColours[group % groupColours.length]})` };
}

function GroupBadge({ state: { place, width }, group }: { state: DiagramState; group: number }) {
  const corner = `translate(${place.x + width / 2 - 4} ${place.y - 18})`;
  return (
    <g class="diagram-group" style={toneOf(group)} transform={corner}>
      <circle r="8" />
      <text>{group + 1}</text>
    </g>
  );
}

function ArrowShape({ path, head, label }: Stroke & Partial<DiagramArrow>) {
  const top = label ? label.y - label.height / 2 : 0;
  return (
    <>
      <path class="diagram-line" d={path} />
      <path class="diagram-head" d={head} />
      {label?.lines.map((line, at, { length }) => (
        <text key={at} x={label.x} y={top + ((at + 0.5) * label.height) / length}>
          {line}
        </text>
      ))}
    </>
  );
}

/** Preact skips an element that it has seen before, so a drag costs only the shapes that it changes. */
function useDrawnOnce() {
  const [made] = useState(() => new WeakMap<object, { look: string; element: VNode }>());
  return (shape: object, attributes: Attributes, draw: () => VNode): VNode => {
    const [known, look] = [made.get(shape), JSON.stringify(attributes)];
    const element = known?.look === look ? known.element : draw();
    made.set(shape, { look, element });
    return element;
  };
}

/** The states and arrows, for inside an `<svg>`. */
export function DiagramShapes(props: ShapesProps) {
  const { drawing, live = [], taken = [], groups = [], verdict, ofState, ofArrow } = props;
  const drawn = useDrawnOnce();
  const groupOf = ({ id }: DiagramState) => groups.findIndex((members) => members.includes(id));
  const states = drawing.states.map((state) => {
    const { id, place } = state;
    const [group, own] = [groupOf(state), ofState?.(state)];
    const names = classes(
      "diagram-state",
      live.includes(id) && "live",
      group >= 0 && "grouped",
      own?.class,
    );
    const attributes = { ...own, class: names, style: group < 0 ? undefined : toneOf(group) };
    // With a transform for each state, the browser would sort them all into layers at each frame of a drag.
    return drawn(state, attributes, () => (
      <g key={id} {...attributes}>
        <Outline state={state} grown={6} class="diagram-halo" />
        <Outline state={state} />
        {state.final && <Outline state={state} grown={-4} />}
        <text x={place.x} y={place.y}>
          {state.text}
        </text>
      </g>
    ));
  });
  const arrows = drawing.arrows.map((arrow) => {
    const isTaken = taken.some(({ from, to }) => from === arrow.from && to === arrow.to);
    const own = ofArrow?.(arrow);
    const attributes = { ...own, class: classes("diagram-arrow", isTaken && "taken", own?.class) };
    return drawn(arrow, attributes, () => (
      <g key={`${arrow.from} ${arrow.to}`} {...attributes}>
        {own && <path class="diagram-reach" d={arrow.path} />}
        <ArrowShape {...arrow} />
      </g>
    ));
  });
  return (
    <g class={classes("diagram-shapes", verdict)}>
      <g>{states}</g>
      <g class="diagram-arrow">{drawing.start && <ArrowShape {...drawing.start} />}</g>
      <g>{arrows}</g>
      {drawing.states
        .filter((state) => groupOf(state) >= 0)
        .map((state) => (
          <GroupBadge key={state.id} state={state} group={groupOf(state)} />
        ))}
    </g>
  );
}

/** A diagram that fits the box that it is given. `label` says in words what it shows. */
export function Diagram({
  label,
  ...shown
}: Lighting & { drawing: DiagramDrawing; label: string }) {
  const { x, y, width, height } = shown.drawing.bounds;
  const largest = {
    "--natural-width": `${width}px`,
    maxWidth: `${width * largestScale}px`,
    maxHeight: `${height * largestScale}px`,
  };
  return (
    <div class="diagram">
      <svg role="img" aria-label={label} viewBox={`${x} ${y} ${width} ${height}`} style={largest}>
        <DiagramShapes {...shown} />
      </svg>
    </div>
  );
}
