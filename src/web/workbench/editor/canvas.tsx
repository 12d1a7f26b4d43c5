import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { drawingOf } from "../../../machines/drawing/drawing.ts";
import type { Sketch } from "../../../machines/drawing/sketch.ts";
import type { Point } from "../../../machines/table.ts";
import { classes } from "../../../ui/web/button.tsx";
import type { DiagramState, Lighting } from "../../../ui/web/diagram.tsx";
import { useSize } from "../../../ui/web/size.ts";
import { SelectionBar, Toolbar, Zoom } from "./bars.tsx";
import { intentOf, previewOf, redrawn } from "./drags.ts";
import type { Editing } from "./editing.ts";
import { intentOfKey, ways } from "./keys.ts";
import { LabelForm } from "./label-form.tsx";
import { DragMarks, LiftedShapes, RestingShapes } from "./layers.tsx";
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

  // A drag draws the canvas at every frame, and changes none of its bars.
  const toolbar = useMemo(
    () => <Toolbar {...{ editing, selecting, setSelecting }} onTidy={viewport.fit} />,
    [editing, selecting],
  );
  const zoomBar = useMemo(() => <Zoom viewport={viewport} />, [size]);
  const isOffering = offered !== undefined;
  const selectionBar = useMemo(
    () => <SelectionBar {...{ editing, selecting, isOffering }} onDone={focusState} />,
    [editing, selecting, isOffering],
  );

  const { x, y, zoom } = viewport;
  const view = `scale(${zoom}) translate(${-x} ${-y})`;
  const layer = { model, lighting, resting, drawing, intent };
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
      {!presenting && toolbar}

      <svg
        ref={svg}
        role="application"
        aria-label="Drawing"
        tabindex={0}
        onKeyDown={onKeyDown}
        {...handlers}
      >
        <g transform={view}>
          <RestingShapes {...layer} />
          {offered && <Offer place={offered} />}
          {knob && <Knob state={knob} zoom={zoom} />}
        </g>
      </svg>
      {drag && (
        <div class="canvas-lifted" inert>
          <svg aria-hidden="true">
            <g transform={view}>
              {/* With steady bounds, the browser need not sort the page into layers at each frame. */}
              <rect
                {...{ x, y }}
                width={size.width / zoom}
                height={size.height / zoom}
                fill="transparent"
              />
              <DragMarks drag={drag} intent={intent} />
              <LiftedShapes {...layer} />
            </g>
          </svg>
        </div>
      )}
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
          {!presenting && selectionBar}
          {zoomBar}
        </>
      )}
    </div>
  );
}
