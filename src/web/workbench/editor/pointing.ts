// A mouse, a pen or fingers on the canvas.
import type { TargetedPointerEvent, TargetedWheelEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Ends } from "../../../app/workbench/draft.ts";
import { between, distance } from "../../../machines/drawing/curves.ts";
import type { Drawing, DrawnState } from "../../../machines/drawing/drawing.ts";
import type { Point } from "../../../machines/table.ts";
import { catchRange, type Drag, gapTo, intentOf, placeFor, stateAt } from "./drags.ts";
import type { Editing } from "./editing.ts";
import type { Viewport } from "./viewport.ts";

type CanvasEvent = TargetedPointerEvent<SVGSVGElement>;

interface Press {
  /** On the canvas. */
  readonly at: Point;
  readonly state: DrawnState | undefined;
  readonly isKnob: boolean;
  readonly arrow: Ends | undefined;
  readonly several: boolean;
  /** Whether it has closed a label, and so is no tap of its own. */
  readonly hasClosed: boolean;
  hasMoved: boolean;
  drag?: Drag;
}

/** In the canvas's pixels. */
const tapRange = { mouse: 4, touch: 10 };
const hoverRange = 34;
const doubleTapMilliseconds = 400;

/** The state or the arrow that an element is a part of. */
export function shapeOf(target: EventTarget | null) {
  const shape = target instanceof Element ? target.closest("[data-from], [data-state]") : null;
  const { state, from, to } = shape instanceof SVGElement ? shape.dataset : ({} as DOMStringMap);
  return {
    id: state === undefined ? undefined : Number(state),
    arrow: from === undefined ? undefined : { from: Number(from), to: Number(to) },
    isKnob: shape?.classList.contains("canvas-knob") ?? false,
  };
}

function pointOf({
  clientX,
  clientY,
  currentTarget,
}: MouseEvent & { currentTarget: Element }): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** `selecting` makes a finger do what a mouse does with Shift. */
export function usePointing(
  { model, send }: Editing,
  { states }: Drawing,
  viewport: Viewport,
  selecting: boolean,
) {
  const [drag, setDrag] = useState<Drag>();
  const [hovered, setHovered] = useState<number>();
  /** Where a second tap would put a state. */
  const [offered, setOffered] = useState<Point>();
  const pointers = useRef(new Map<number, Point>()).current;
  const press = useRef<Press>(undefined);
  const lastTap = useRef<{ id: number; time: number }>(undefined);
  useLayoutEffect(() => setOffered(undefined), [model.draft]);
  const selectedIds = model.selected.map(({ id }) => id);

  function abandon(): void {
    press.current = undefined;
    setDrag(undefined);
  }

  function onPointerDown(event: CanvasEvent): void {
    if (event.button > 1) return;
    const [at, hasClosed] = [pointOf(event), model.label !== undefined];
    event.currentTarget.setPointerCapture(event.pointerId);
    // A field that is being typed in keeps its text when it loses the focus.
    event.currentTarget.focus({ preventScroll: true });
    if (hasClosed) send({ type: "keep-label" });
    pointers.set(event.pointerId, at);
    viewport.hold();
    abandon();
    if (pointers.size > 1 || event.button === 1) return;
    const { id, arrow, isKnob } = shapeOf(event.target);
    const range = arrow ? 0 : (event.pointerType === "mouse" ? 4 : 12) / viewport.zoom;
    const state = isKnob
      ? states.find((one) => one.id === id)
      : stateAt(states, viewport.toDrawing(at), range);
    const several = selecting || event.shiftKey || event.ctrlKey || event.metaKey;
    press.current = { at, state, isKnob, arrow, several, hasClosed, hasMoved: false };
  }

  function dragOf(
    { at, state, isKnob, several, drag: before }: Press,
    to: Point,
  ): Drag | undefined {
    const from = before?.from ?? viewport.toDrawing(at);
    if (!state) return several ? { kind: "box", from, to, ids: selectedIds } : undefined;
    const ids = !isKnob && selectedIds.includes(state.id) ? selectedIds : [state.id];
    const hasLeft =
      (before?.kind !== "box" && before?.hasLeft) || gapTo(state, to) > catchRange + 8;
    return { kind: isKnob ? "arrow" : "move", from, to, state, ids, hasLeft };
  }

  function onPointerMove(event: CanvasEvent): void {
    const [at, before, held] = [pointOf(event), pointers.get(event.pointerId), press.current];
    if (!before) {
      setHovered(stateAt(states, viewport.toDrawing(at), hoverRange / viewport.zoom)?.id);
      return;
    }
    const range = event.pointerType === "mouse" ? tapRange.mouse : tapRange.touch;
    if (held && !held.hasMoved && distance(held.at, at) < range) return;
    pointers.set(event.pointerId, at);
    setOffered(undefined);
    if (held) Object.assign(held, { hasMoved: true, drag: dragOf(held, viewport.toDrawing(at)) });
    const [, other] = [...pointers].find(([id]) => id !== event.pointerId) ?? [];
    if (held?.drag) setDrag(held.drag);
    else if (!other) viewport.shift(before, at);
    else {
      const factor = (distance(at, other) || 1) / (distance(before, other) || 1);
      viewport.shift(between(before, other, 0.5), between(at, other, 0.5), factor);
    }
  }

  function tapState(id: number, several: boolean, time: number): void {
    const last = lastTap.current;
    const isDouble = last?.id === id && time - last.time < doubleTapMilliseconds && !several;
    lastTap.current = isDouble ? undefined : { id, time };
    send(isDouble && !model.begun ? { type: "final", ids: [id] } : { type: "pick", id, several });
  }

  function tapGround(point: Point): void {
    const place = placeFor(point, states);
    const isOffered = offered && distance(offered, point) < 30;
    if (model.begun) send({ type: "open-label", from: model.begun.id, to: place });
    else if (isOffered || states.length === 0)
      send({ type: "add", place: isOffered ? offered : place });
    else {
      send({ type: "select", ids: [] });
      setOffered(place);
    }
  }

  function onPointerUp(event: CanvasEvent): void {
    const held = press.current;
    pointers.delete(event.pointerId);
    abandon();
    if (!held) return;
    const { state, arrow, at } = held;
    const intent = held.drag && intentOf(held.drag, states);
    setOffered(undefined);
    if (intent) send(intent);
    if (held.hasMoved) return;
    if (state && held.isKnob) send({ type: "begin-arrow", from: state.id });
    else if (state) tapState(state.id, held.several, event.timeStamp);
    else if (arrow && !model.begun) send({ type: "open-label", ...arrow });
    else if (!held.hasClosed) tapGround(viewport.toDrawing(at));
  }

  /** A trackpad's pinch arrives as a wheel with Ctrl. */
  function onWheel(event: TargetedWheelEvent<SVGSVGElement>): void {
    event.preventDefault();
    const [at, { deltaX, deltaY }] = [pointOf(event), event];
    const step = Math.sign(deltaY) * Math.min(Math.abs(deltaY), 25);
    if (event.ctrlKey || event.metaKey) viewport.shift(at, at, Math.exp(-step / 100));
    else viewport.shift(at, { x: at.x - deltaX, y: at.y - deltaY });
  }

  return {
    drag,
    hovered,
    offered,
    dismiss(): void {
      abandon();
      setOffered(undefined);
    },
    handlers: {
      onPointerDown,
      onPointerMove,
      onPointerUp,
      onWheel,
      onPointerLeave: () => setHovered(undefined),
      onPointerCancel({ pointerId }: CanvasEvent): void {
        pointers.delete(pointerId);
        abandon();
      },
      // The browser's own click could land on a form that has just opened, and its fling swallows a tap.
      onTouchStart: (event: TouchEvent) => event.cancelable && event.preventDefault(),
    },
  };
}
