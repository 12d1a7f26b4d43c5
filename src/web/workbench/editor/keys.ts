import type { EditorIntent, EditorModel } from "../../../app/workbench/editor.ts";
import type { Point } from "../../../machines/table.ts";
import type { KeyHint } from "../../../ui/web/keys.tsx";
import { shapeOf } from "./pointing.ts";

export const canvasKeys: readonly KeyHint[] = [
  ["Tab", "go through the states and arrows"],
  ["N", "add a state"],
  ["Enter", "rename a state, or edit an arrow"],
  ["A", "begin an arrow; then Tab to its end, and Enter"],
  ["L", "add a loop"],
  ["S", "make it the start"],
  ["F", "make it final, or not"],
  ["← ↑ → ↓", "move it, or the view"],
  ["Space", "select several"],
  ["Ctrl+A", "select all"],
  ["Delete", "delete it"],
  ["+ − 0", "zoom in, out, or to fit"],
  ["Ctrl+Z", "undo; with Shift, redo"],
];

export const ways: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** What a key does to the shape that has the focus, or else to what is selected. */
export function intentOfKey(event: KeyboardEvent, model: EditorModel): EditorIntent | undefined {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const { id: focused, arrow } = shapeOf(event.target);
  const isDelete = key === "Delete" || key === "Backspace";
  if (event.ctrlKey || event.metaKey || event.altKey) {
    return key === "a"
      ? { type: "select", ids: model.draft.states.map(({ id }) => id) }
      : undefined;
  }
  if (key === "Escape") return { type: "cancel" };
  if (key === "n") return { type: "add" };
  if (arrow) {
    if (isDelete) return { type: "arrow", ...arrow, text: "" };
    return key === "Enter" || key === " " ? { type: "open-label", ...arrow } : undefined;
  }
  const selected = model.selected.map(({ id }) => id);
  const ids = focused === undefined || selected.includes(focused) ? selected : [focused];
  const [id, way] = [focused ?? ids[0], ways[key]];
  if (id === undefined) return undefined;
  const step = event.shiftKey ? 50 : 10;
  if (way) return { type: "nudge", ids, by: { x: way.x * step, y: way.y * step } };
  if (isDelete) return { type: "remove", ids };
  const byKey: Record<string, EditorIntent> = {
    Enter: { type: "pick", id },
    " ": { type: "pick", id, several: true },
    a: { type: "begin-arrow", from: id },
    l: { type: "open-label", from: id, to: id },
    s: { type: "start", id },
    f: { type: "final", ids },
  };
  return byKey[key];
}

export function isInField({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, input[type=text]");
}

/** A field keeps its own undo while it holds text that has not been kept. */
export function historyIntent(event: KeyboardEvent): EditorIntent | undefined {
  const isSettled = event.target instanceof Element && event.target.matches(".settled");
  if (!(event.ctrlKey || event.metaKey) || (isInField(event) && !isSettled)) return undefined;
  const key = event.key.toLowerCase();
  if (key === "z") return { type: event.shiftKey ? "redo" : "undo" };
  return key === "y" ? { type: "redo" } : undefined;
}
