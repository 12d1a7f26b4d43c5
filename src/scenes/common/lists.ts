import { clamp } from "../../engine/numbers.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { Style } from "../../ui/terminal/style.ts";

/** How the selected row of any list is drawn. */
export const selectedStyle = Style.accent | Style.inverse | Style.bold;

/** The row that a key moves to in a list, or undefined if it is no key for moving. */
export function rowAfterKey(
  key: string,
  row: number,
  rows: number,
  page = rows,
): number | undefined {
  if (key === "up" || key === "shift+tab") return (row + rows - 1) % rows;
  if (key === "down" || key === "tab") return (row + 1) % rows;
  if (key === "home" || key === "end") return key === "home" ? 0 : rows - 1;
  if (key !== "pageup" && key !== "pagedown") return undefined;
  return clamp(row + (key === "pageup" ? -page : page), 0, rows - 1);
}

/** The first row to show, moved no more than it takes to keep the selected one in view. */
export function scrolledTop(top: number, selected: number, rows: number, shown: number): number {
  return clamp(clamp(top, selected - shown + 1, selected), 0, Math.max(0, rows - shown));
}

/** A button at the right of a row, which turns a page up or down. */
export function drawMoreButton(frame: Frame, y: number, way: "up" | "down"): void {
  const label = way === "up" ? " ▲ more " : " ▼ more ";
  frame.writeButton(frame.width - label.length, y, label, `page${way}`, Style.accent);
}

/** The bar behind a selected row. A thick one reaches half a row further, up and down. */
export function drawSelection(frame: Frame, y: number, thick: boolean): void {
  frame.write(0, y, " ".repeat(frame.width), selectedStyle);
  if (!thick || frame.ascii) return;
  frame.write(0, y - 1, "▄".repeat(frame.width), Style.accent);
  frame.write(0, y + 1, "▀".repeat(frame.width), Style.accent);
}
