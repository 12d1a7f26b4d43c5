import { directionOf } from "./piece.tsx";

function rectOf(element: Element, offset: number, length: number): DOMRect | undefined {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let left = offset;
  for (let node = texts.nextNode(); node instanceof Text; node = texts.nextNode()) {
    if (left < node.length) {
      const range = new Range();
      range.setStart(node, left);
      range.setEnd(node, Math.min(node.length, left + length));
      return range.getBoundingClientRect();
    }
    left -= node.length;
  }
  return undefined;
}

/** Where in the window a caret stands, after so many of the cells that an element holds. */
export function caretX(
  piece: Element,
  cells: readonly string[],
  passed: number,
  direction: string,
): number | undefined {
  const index = Math.max(0, Math.min(passed, cells.length) - 1);
  const cell = cells[index] ?? "";
  const rect = rectOf(piece, cells.slice(0, index).join("").length, cell.length);
  const runsLeft = (/\p{N}/u.test(cell) ? "ltr" : (directionOf(cell) ?? direction)) === "rtl";
  return runsLeft === passed > 0 ? rect?.left : rect?.right;
}

/** A line that extra characters have made too long is narrowed, so that no word jumps to the next. */
export function squeeze(line: HTMLElement, width: number): void {
  const scale = line.offsetWidth > width ? `${width / line.offsetWidth} 1` : "";
  if (line.style.scale !== scale) line.style.scale = scale;
}
