import { joinUnspacedLines } from "../../rules/unspaced.ts";
import { type Block, isOrnament } from "./block.ts";
import { type Attributes, visitMarkup } from "./markup.ts";

/** The words of a page that is drawn as SVG. It has lines but no paragraphs, so they make one. */
export function svgText(markup: string, name: string): Block[] {
  if (!/<(?:\w+:)?text\b/.test(markup)) return [];
  let lines = "";
  let isInText = false;
  let height: string | undefined;

  function open(tag: string, { y = height, dy }: Attributes): void {
    if (tag !== "text" && tag !== "tspan") return;
    if (tag === "text" || y !== height || dy !== undefined) lines += "\n";
    isInText = true;
    height = y;
  }

  function text(more: string): void {
    if (isInText) lines += more;
  }

  function close(tag: string): void {
    if (tag === "text") isInText = false;
  }

  visitMarkup(markup, name, { open, text, close }, true);
  const paragraph = joinUnspacedLines(lines.replace(/\n+/g, "\n")).replace(/\s+/g, " ").trim();
  return isOrnament(paragraph) ? [] : [{ text: paragraph }];
}
