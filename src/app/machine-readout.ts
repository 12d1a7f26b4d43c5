import { itemAt } from "../engine/lists.ts";
import type { Stepper } from "../machines/stepper.ts";
import { stateName } from "../machines/table.ts";
import { truncate } from "../text/layout.ts";
import type { Frame } from "../ui/frame.ts";
import { joinLines, type Line, lineWidth, type Span, span } from "../ui/line.ts";
import { Style } from "../ui/style.ts";
import { takenStep } from "./machine-looks.ts";

/** The rows under the diagram or the table. */
export const readoutHeight = 3;

const widestName = 22;
const more = span("…", Style.muted);

function short(name: string): string {
  return truncate(name, widestName);
}

/** An event after its key. One that has no cell in the current state is dim. */
function eventButton({ table, keys, row, chosen }: Stepper, event: number): Span[] {
  const name = short(itemAt(table.events, event));
  const key = keys[event];
  const tone = row.targets[event] === undefined ? Style.muted : Style.plain;
  const style = event === chosen ? tone | Style.underline : tone;
  if (key === name.toLowerCase()) return [span(name, style | Style.bold)];
  const keyed = key === undefined ? [] : [span(`${key} `, Style.accent | Style.bold)];
  return [...keyed, span(name, style)];
}

/** The page of events on which the chosen one stands. */
function eventsLine(stepper: Stepper, width: number): Line {
  const { table, chosen } = stepper;
  const separator = "  ";
  const room = width - 2 * lineWidth([more, separator]);
  let page: Line[] = [];
  let first = 0;
  for (const event of table.events.keys()) {
    const button = eventButton(stepper, event);
    if (page.length > 0 && lineWidth(joinLines([...page, button], separator)) > room) {
      if (event > chosen) break;
      [page, first] = [[], event];
    }
    page.push(button);
  }
  const before = first > 0 ? [more] : [];
  const after = first + page.length < table.events.length ? [more] : [];
  return joinLines([...before, ...page, ...after], separator);
}

function stateLine({ table, last, row }: Stepper): Line {
  const state = [
    span("current state: ", Style.muted),
    span(short(row.name), Style.accent | Style.bold),
    span(row.final ? " (final)" : "", Style.good),
  ];
  if (!last) return state;
  const event = span(short(itemAt(table.events, last.event)), takenStep);
  return [span("event: ", Style.muted), event, "   ", ...state];
}

/** As many of the latest steps as fit. */
function pathLine({ table, steps, state }: Stepper, width: number): string {
  if (steps.length === 0) return "";
  let path = short(stateName(table, state));
  for (let index = steps.length - 1; index >= 0; index--) {
    const { from, event } = itemAt(steps, index);
    const longer = `${short(stateName(table, from))} ─${short(itemAt(table.events, event))}► ${path}`;
    if (lineWidth(longer) + 2 > width) return `… ${path}`;
    path = longer;
  }
  return path;
}

export function drawReadout(frame: Frame, stepper: Stepper): void {
  frame.writeCentred(0, stateLine(stepper));
  frame.writeCentred(1, pathLine(stepper, frame.width - 2), Style.muted);
  frame.writeCentred(2, eventsLine(stepper, frame.width));
}
