import type { Field } from "../../contract/form.ts";
import { graphemes, textWidth } from "../../text/graphemes.ts";
import { padEnd, truncate } from "../../text/layout.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { Style } from "../../ui/terminal/style.ts";
import { selectedStyle } from "./lists.ts";

export interface FormRow {
  readonly field: Field;
  readonly answer: string;
  readonly labelWidth: number;
  readonly state: "idle" | "selected" | "typing";
  /** Called for a click, with the steps to take through the field's choices. */
  clicked(steps: number): void;
}

/** The end of a text, which is where typing happens. */
function tail(text: string, width: number): string {
  const characters = graphemes(text).slice(-width);
  while (textWidth(characters.join("")) > width) characters.shift();
  return characters.join("");
}

/** Draws a field's label and its answer in a frame of one row. */
export function drawFormRow(frame: Frame, row: FormRow): void {
  const { field, labelWidth, state, clicked } = row;
  const lit = state !== "idle";
  const label = truncate(field.label, labelWidth - 3);
  frame.write(0, 0, `${lit ? "▸" : " "} ${label}`, lit ? Style.bold : Style.plain);
  frame.onClick({ x: 0, y: 0, width: frame.width, height: 1 }, () => clicked(0));

  const width = Math.max(2, frame.width - labelWidth - 4);
  const answer = field.typed === "hidden" ? "*".repeat(graphemes(row.answer).length) : row.answer;
  const start = labelWidth + 2;
  if (state === "typing") {
    const shown = tail(answer, width - 1);
    const style = Style.accent | Style.bold | Style.underline | Style.verbatim;
    frame.write(start, 0, padEnd(shown, width), style);
    frame.placeCursor(start + textWidth(shown), 0);
  } else {
    const style = (lit ? selectedStyle : Style.accent) | Style.verbatim;
    frame.write(start - 1, 0, ` ${padEnd(truncate(answer, width), width)} `, style);
  }
  if (!field.choices) return;
  const arrowStyle = lit ? Style.accent : Style.muted;
  frame.write(labelWidth, 0, "◂", arrowStyle);
  frame.write(frame.width - 1, 0, "▸", arrowStyle);
  const forward = field.typed ? frame.width - 3 : start;
  frame.onClick({ x: labelWidth - 1, y: 0, width: 3, height: 1 }, () => clicked(-1));
  frame.onClick({ x: forward, y: 0, width: frame.width, height: 1 }, () => clicked(1));
}
