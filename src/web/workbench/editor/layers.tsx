// A drag draws what it changes on a layer above, so that the browser paints nothing else again.
import { useMemo } from "preact/hooks";
import type { EditorIntent, EditorModel } from "../../../app/workbench/editor.ts";
import type { Drawing } from "../../../machines/drawing/drawing.ts";
import { classes } from "../../../ui/web/button.tsx";
import {
  type DiagramArrow,
  DiagramShapes,
  type DiagramState,
  type Lighting,
} from "../../../ui/web/diagram.tsx";
import { type Drag, unborn } from "./drags.ts";

interface LayerProps {
  readonly model: EditorModel;
  readonly lighting: Lighting | undefined;
  readonly resting: Drawing;
  /** The drawing as the drag would leave it, and what the drag would do. */
  readonly drawing: Drawing;
  readonly intent: EditorIntent | undefined;
}

function aimOf({ model, intent }: LayerProps) {
  const aimed = intent?.type === "open-label" ? intent : model.label;
  return {
    chosen: intent?.type === "select" ? intent.ids : model.selected.map(({ id }) => id),
    from: aimed?.from,
    to: typeof aimed?.to === "number" ? aimed.to : undefined,
  };
}

function shapeControls(props: LayerProps, isLifted = (_shape: object) => false) {
  const { begun, unreachable, draft } = props.model;
  const aim = aimOf(props);
  const names = new Map(props.drawing.states.map(({ id, text }) => [id, text]));
  return {
    ofState(state: DiagramState) {
      const { id, text, final } = state;
      return {
        role: "button" as const,
        tabindex: 0,
        "data-state": id,
        "aria-label": `State ${text}${id === draft.start ? ", start" : ""}${final ? ", final" : ""}`,
        "aria-pressed": aim.chosen.includes(id),
        class: classes(
          (id === unborn || unreachable.includes(id)) && "faint",
          (id === begun?.id || id === aim.to) && "aimed",
          isLifted(state) && "lifted",
        ),
      };
    },
    ofArrow(arrow: DiagramArrow) {
      const { from, to, label } = arrow;
      return {
        role: "button" as const,
        tabindex: 0,
        "data-from": from,
        "data-to": to,
        "aria-label": `Arrow from ${names.get(from)} to ${names.get(to)} on ${label.lines.join(", ")}`,
        class: classes(
          from === aim.from && (to === aim.to || to === unborn) && "aimed",
          isLifted(arrow) && "lifted",
        ),
      };
    },
  };
}

function changedAmong<Shape>(shapes: readonly Shape[], others: readonly Shape[]): Shape[] {
  return shapes.filter((shape, at) => shape !== others[at]);
}

/** What a drag lifts stays here unseen, since a finger's events need the element that it touched. */
export function RestingShapes(props: LayerProps) {
  const { model, lighting, resting, drawing } = props;
  const states = changedAmong(resting.states, drawing.states);
  const arrows = changedAmong(resting.arrows, drawing.arrows);
  const { start, ...withoutStart } = resting;
  const hasStart = start === drawing.start;
  const looks = [
    states.map(({ id }) => id),
    arrows.map(({ from, to }) => [from, to]),
    aimOf(props),
  ];
  return useMemo(() => {
    const lifted = new Set<object>([...states, ...arrows]);
    const controls = shapeControls(props, (shape) => lifted.has(shape));
    return (
      <DiagramShapes drawing={hasStart ? resting : withoutStart} {...lighting} {...controls} />
    );
  }, [model, lighting, resting, hasStart, JSON.stringify(looks)]);
}

export function LiftedShapes(props: LayerProps) {
  const { lighting, resting, drawing } = props;
  const { start, bounds } = drawing;
  const lifted = {
    states: changedAmong(drawing.states, resting.states),
    arrows: changedAmong(drawing.arrows, resting.arrows),
    ...(start && start !== resting.start && { start }),
    bounds,
  };
  return <DiagramShapes drawing={lifted} {...lighting} {...shapeControls(props)} />;
}

export function DragMarks({ drag, intent }: { drag: Drag; intent: EditorIntent | undefined }) {
  const { from, to } = drag;
  if (drag.kind === "box") {
    return <path class="canvas-box" d={`M${from.x} ${from.y}H${to.x}V${to.y}H${from.x}Z`} />;
  }
  if (intent?.type !== "move" || drag.ids.length > 1) return null;
  return <circle class="canvas-home" cx={drag.state.place.x} cy={drag.state.place.y} r="22" />;
}
