import { textWidth } from "../../text/graphemes.ts";
import type { Style } from "./style.ts";

export interface Span {
  readonly text: string;
  readonly style: Style;
}

/** One line of text, in one style or in several. */
export type Line = string | Span | readonly (string | Span)[];

export function span(text: string, style: Style): Span {
  return { text, style };
}

export function partsOf(line: Line): readonly (string | Span)[] {
  return typeof line === "string" || "text" in line ? [line] : line;
}

export function lineText(line: Line): string {
  if (typeof line === "string") return line;
  if ("text" in line) return line.text;
  let text = "";
  for (const part of line) text += typeof part === "string" ? part : part.text;
  return text;
}

export function lineWidth(line: Line): number {
  return textWidth(lineText(line));
}

/** Several lines' parts as one line, with a separator between. */
export function joinLines(lines: readonly Line[], separator: string | Span): Line {
  return lines.flatMap((line, index) =>
    index === 0 ? partsOf(line) : [separator, ...partsOf(line)],
  );
}

/** The same, for as many of the first lines as fit a width. */
export function joinFitting(lines: readonly Line[], separator: string | Span, width: number): Line {
  const fits = (_: Line, index: number) =>
    lineWidth(joinLines(lines.slice(0, index + 1), separator)) <= width;
  return joinLines(lines.filter(fits), separator);
}
