import { clamp } from "../../engine/numbers.ts";
import type { Line } from "../../ui/terminal/line.ts";
import type { KeyHint } from "../../ui/terminal/widgets.ts";
import type { SceneStack } from "../stack/scene-stack.ts";
import { drawChrome } from "./chrome.ts";
import { drawMoreButton } from "./lists.ts";

const widestPage = 76;

/** Shows a page of text that scrolls if it must. `layOut` gives its lines for a width. */
export function read(
  stack: SceneStack,
  title: string,
  layOut: (width: number, ascii: boolean) => readonly Line[],
): Promise<void> {
  let top = 0;
  let pageHeight = 1;
  return stack.show((close) => ({
    minimum: () => ({ width: 30, height: 6 }),
    draw(frame) {
      const width = Math.min(widestPage, frame.width - 2);
      const lines = layOut(width, frame.ascii);
      pageHeight = frame.height - 4;
      const hidden = Math.max(0, lines.length - pageHeight);
      top = clamp(top, 0, hidden);
      const scrolling: KeyHint[] = hidden > 0 ? [["↑↓", "scroll"]] : [];
      const body = drawChrome(frame, { title, keys: scrolling, lastKeys: [["Esc", "back"]] });
      const column = body.centred({ width, height: body.height });
      if (top > 0) drawMoreButton(column, 0, "up");
      if (top < hidden) drawMoreButton(column, body.height - 1, "down");
      const page = body.centred({ width, height: Math.min(pageHeight, lines.length) });
      page.writeLines(0, 0, lines.slice(top, top + pageHeight));
    },
    input(input) {
      if (input.kind !== "key") return;
      const { name } = input;
      if (name === "up") top -= 1;
      else if (name === "down") top += 1;
      else if (name === "home") top = 0;
      else if (name === "end") top = Infinity;
      else if (name === "pageup") top -= pageHeight;
      else if (name === "pagedown" || name === "space") top += pageHeight;
      else if (input.action === "help" || ["escape", "enter", "q"].includes(name)) close();
    },
  }));
}
