import { itemAt } from "../../engine/lists.ts";
import type { Stepper } from "../../machines/stepper.ts";
import { stateName } from "../../machines/table.ts";
import { truncate } from "../../text/layout.ts";
import { joinLines, type Line, lineWidth, type Span, span } from "../../ui/line.ts";
import { Style } from "../../ui/style.ts";
import { takenStep } from "./looks.ts";

const widestName = 22;
const mostEventRows = 2;
const separator = "  ";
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

/** The events, or of very many, the page on which the chosen one stands. */
export function eventLines(stepper: Stepper, width: number): Line[] {
  const room = width - 2 * lineWidth([more, separator]);
  const rows: Line[][] = [];
  let used = Infinity;
  let chosenRow = 0;
  for (const event of stepper.table.events.keys()) {
    const button = eventButton(stepper, event);
    used += separator.length + lineWidth(button);
    if (used > room) {
      rows.push([]);
      used = lineWidth(button);
    }
    rows.at(-1)?.push(button);
    if (event === stepper.chosen) chosenRow = rows.length - 1;
  }
  const lastPage = Math.max(0, rows.length - mostEventRows);
  const first = Math.min(chosenRow - (chosenRow % mostEventRows), lastPage);
  const page = rows.slice(first, first + mostEventRows);
  if (first > 0) page[0]?.unshift(more);
  if (first < lastPage) page.at(-1)?.push(more);
  return page.map((row) => joinLines(row, separator));
}

function stateLine({ table, last, row }: Stepper, width: number): Line {
  const state = [
    span("current state: ", Style.muted),
    span(short(row.name), Style.accent | Style.bold),
    span(row.final ? " (final)" : "", Style.good),
  ];
  if (!last) return state;
  const event = span(short(itemAt(table.events, last.event)), takenStep);
  const whole = [span("event: ", Style.muted), event, "   ", ...state];
  return lineWidth(whole) <= width ? whole : state;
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

/** Where the machine is, and how it came there. */
export function progressLines(stepper: Stepper, width: number): Line[] {
  return [stateLine(stepper, width), span(pathLine(stepper, width - 2), Style.muted)];
}
