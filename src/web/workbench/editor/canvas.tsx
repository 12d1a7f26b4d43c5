import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { EditorIntent } from "../../../app/workbench/editor.ts";
import { type Drawing, drawingOf } from "../../../machines/drawing/drawing.ts";
import type { Sketch } from "../../../machines/drawing/sketch.ts";
import type { Point } from "../../../machines/table.ts";
import { classes } from "../../../ui/web/button.tsx";
import {
  type DiagramArrow,
  DiagramShapes,
  type DiagramState,
  type Lighting,
} from "../../../ui/web/diagram.tsx";
import { useSize } from "../../../ui/web/size.ts";
import { SelectionBar, Toolbar, Zoom } from "./bars.tsx";
import { type Drag, intentOf, previewOf, redrawn, unborn } from "./drags.ts";
import type { Editing } from "./editing.ts";
import { intentOfKey, ways } from "./keys.ts";
import { LabelForm } from "./label-form.tsx";
import { usePointing } from "./pointing.ts";
import { useViewport } from "./viewport.ts";

interface CanvasProps {
  readonly editing: Editing;
  readonly sketch: Sketch;
  readonly lighting: Lighting | undefined;
  readonly presenting: boolean;
  /** Other ways to begin, shown while there is no state. */
  readonly openings: ComponentChildren;
}

const gridSpacing = 24;

/** What an arrow is dragged from. It is as large at any zoom. */
function Knob({ state: { id, place, width }, zoom }: { state: DiagramState; zoom: number }) {
  const reach = 15.5 + 13 / zoom;
  const corner = `${place.x + width / 2 - 22 + reach} ${place.y - reach}`;
  return (
    <g class="canvas-knob" data-state={id} transform={`translate(${corner}) scale(${1 / zoom})`}>
      <title>Drag to draw an arrow</title>
      <circle r="19" fill="transparent" />
      <circle r="12" />
      <path d="M-4 4L4-4M-2-4H4V2" />
    </g>
  );
}

function Offer({ place }: { place: Point }) {
  return (
    <g class="canvas-offer" transform={`translate(${place.x} ${place.y})`}>
      <circle r="22" />
      <path d="M-8 0H8M0-8V8" />
    </g>
  );
}

function DragMarks({ drag, intent }: { drag: Drag; intent: EditorIntent | undefined }) {
  const { from, to } = drag;
  if (drag.kind === "box") {
    return <path class="canvas-box" d={`M${from.x} ${from.y}H${to.x}V${to.y}H${from.x}Z`} />;
  }
  if (intent?.type !== "move" || drag.ids.length > 1) return null;
  return <circle class="canvas-home" cx={drag.state.place.x} cy={drag.state.place.y} r="22" />;
}

function shapeControls({ model }: Editing, { states }: Drawing, intent: EditorIntent | undefined) {
  const { selected, begun, label, unreachable, draft } = model;
  const chosen = intent?.type === "select" ? intent.ids : selected.map(({ id }) => id);
  const aimed = intent?.type === "open-label" ? intent : label;
  const names = new Map(states.map(({ id, text }) => [id, text]));
  return {
    ofState: ({ id, text, final }: DiagramState) => ({
      role: "button" as const,
      tabindex: 0,
      "data-state": id,
      "aria-label": `State ${text}${id === draft.start ? ", start" : ""}${final ? ", final" : ""}`,
      "aria-pressed": chosen.includes(id),
      class: classes(
        (id === unborn || unreachable.includes(id)) && "faint",
        (id === begun?.id || id === aimed?.to) && "aimed",
      ),
    }),
    ofArrow: ({ from, to, label: { lines } }: DiagramArrow) => ({
      role: "button" as const,
      tabindex: 0,
      "data-from": from,
      "data-to": to,
      "aria-label": `Arrow from ${names.get(from)} to ${names.get(to)} on ${lines.join(", ")}`,
      class: classes(from === aimed?.from && (to === aimed.to || to === unborn) && "aimed"),
    }),
  };
}

/** The drawing. A drag is shown here alone, and reaches the editor when it ends. */
export function Canvas({ editing, sketch, lighting, presenting, openings }: CanvasProps) {
  const { model, send } = editing;
  const [frame, size] = useSize<HTMLDivElement>();
  const svg = useRef<SVGSVGElement>(null);
  const [selecting, setSelecting] = useState(false);
  const { draft, label, selected, begun } = model;
  const resting = useMemo(() => drawingOf(sketch), [draft, label?.from, label?.to]);
  const viewport = useViewport(resting, size, presenting ? 4 : 1.7);
  const { drag, hovered, offered, dismiss, handlers } = usePointing(
    editing,
    resting,
    viewport,
    selecting,
  );
  const intent = drag && intentOf(drag, resting.states);
  const drawing = redrawn(resting, sketch, previewOf(sketch, intent));
  const isLit = lighting !== undefined;
  useLayoutEffect(() => viewport.fit(), [presenting]);
  useLayoutEffect(() => {
    if (!isLit) return;
    viewport.fit();
    send({ type: "select", ids: [] });
  }, [isLit]);

  /** A selector of what is to get the focus once it has been drawn. */
  const [wanted, setWanted] = useState<{ selector: string }>();
  useLayoutEffect(() => {
    const element =
      wanted && frame.current?.querySelector<SVGElement | HTMLElement>(wanted.selector);
    if (wanted) (element ?? svg.current)?.focus({ preventScroll: true });
  }, [wanted]);
  const focusState = (id: number | undefined) =>
    setWanted({ selector: `.diagram-state[data-state="${id}"]` });

  function onKeyDown(event: KeyboardEvent): void {
    const asked = intentOfKey(event, model);
    const way = ways[event.key];
    if (asked) {
      if (asked.type === "nudge") viewport.hold();
      dismiss();
      const after = send(asked);
      if (asked.type === "add") focusState(after.draft.states.at(-1)?.id);
      else if (asked.type === "remove" || asked.type === "arrow") focusState(undefined);
      else if (asked.type === "pick" && !asked.several && !after.label)
        setWanted({ selector: ".canvas-bar input" });
    } else if (event.ctrlKey || event.metaKey || event.altKey) return;
    // While a string is run, the arrow keys step through it.
    else if (way && !isLit) viewport.shift({ x: 40 * way.x, y: 40 * way.y }, { x: 0, y: 0 });
    else if ("+=-".includes(event.key)) viewport.zoomBy(event.key === "-" ? 0.8 : 1.25);
    else if (event.key === "0") viewport.fit();
    else return;
    event.preventDefault();
  }

  const { x, y, zoom } = viewport;
  const knobId = hovered ?? (selected.length === 1 ? selected[0]?.id : undefined);
  const knob = !drag && !begun && !label && drawing.states.find(({ id }) => id === knobId);
  const labelled =
    label && drawing.arrows.find(({ from, to }) => from === label.from && to === label.to);
  const dotSpacing = gridSpacing * Math.max(zoom, 1);
  const grid = {
    backgroundPosition: `${-x * zoom}px ${-y * zoom}px`,
    backgroundSize: `${dotSpacing}px ${dotSpacing}px`,
  };
  return (
    <div ref={frame} class={classes("canvas", drag && "dragging")} style={grid}>
      {!presenting && <Toolbar {...{ editing, selecting, setSelecting }} onTidy={viewport.fit} />}

      <svg
        ref={svg}
        role="application"
        aria-label="Drawing"
        tabindex={0}
        onKeyDown={onKeyDown}
        {...handlers}
      >
        <g transform={`scale(${zoom}) translate(${-x} ${-y})`}>
          {drag && <DragMarks drag={drag} intent={intent} />}
          <DiagramShapes
            drawing={drawing}
            {...lighting}
            {...shapeControls(editing, drawing, intent)}
          />
          {offered && <Offer place={offered} />}
          {knob && <Knob state={knob} zoom={zoom} />}
        </g>
      </svg>
      {sketch.states.length === 0 ? (
        <div class="canvas-empty">
          <svg viewBox="-50 -26 76 52" aria-hidden="true">
            <path class="canvas-home" d="M-48 0H-25M-32-5L-25 0L-32 5" />
            <Offer place={{ x: 0, y: 0 }} />
          </svg>
          <h2>
            <span class="with-keyboard">Click</span>
            <span class="with-touch">Tap</span> anywhere to add a state
          </h2>
          {openings}
        </div>
      ) : (
        <>
          {label && labelled && (
            <LabelForm
              key={`${label.from} ${label.to}`}
              {...{ editing, label, size }}
              near={[
                viewport.toCanvas(labelled.label),
                ...[labelled.curve[0], labelled.curve[3]].map(viewport.toCanvas),
              ]}
              onDone={() => focusState(label.from)}
            />
          )}
          {!presenting && (
            <SelectionBar
              {...{ editing, selecting }}
              isOffering={offered !== undefined}
              onDone={focusState}
            />
          )}
          <Zoom viewport={viewport} />
        </>
      )}
    </div>
  );
}
