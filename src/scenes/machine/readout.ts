import type { Stepper } from "../../app/stepper.ts";
import { itemAt } from "../../engine/lists.ts";
import { truncate } from "../../text/layout.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { joinLines, type Line, lineWidth, type Span, span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import { takenStep } from "./looks.ts";

const widestName = 22;
const mostEventRows = 2;
const separator = "  ";
const more: EventButton = { line: [span("…", Style.muted)] };

interface EventButton {
  readonly line: readonly Span[];
  readonly event?: number;
}

function short(name: string): string {
  return truncate(name, widestName);
}

/** An event after its key. One that has no cell in the current state is dim. */
function eventButton({ table, keys, live, chosen }: Stepper, event: number): Span[] {
  const name = short(itemAt(table.events, event));
  const key = keys[event];
  const leads = live.some((state) => itemAt(table.rows, state).targets[event] !== undefined);
  const tone = leads ? Style.plain : Style.muted;
  const style = event === chosen ? tone | Style.underline : tone;
  if (key === name || key === name.toLowerCase()) return [span(name, style | Style.bold)];
  const keyed = key === undefined ? [] : [span(`${key} `, Style.accent | Style.bold)];
  return [...keyed, span(name, style)];
}

/** The events, or of very many, the page on which the chosen one stands. */
export function eventRows(stepper: Stepper, width: number): EventButton[][] {
  const room = width - 2 * lineWidth([more.line, separator].flat());
  const rows: EventButton[][] = [];
  let used = Infinity;
  let chosenRow = 0;
  for (const event of stepper.table.events.keys()) {
    const button = eventButton(stepper, event);
    used += separator.length + lineWidth(button);
    if (used > room) {
      rows.push([]);
      used = lineWidth(button);
    }
    rows.at(-1)?.push({ line: button, event });
    if (event === stepper.chosen) chosenRow = rows.length - 1;
  }
  const lastPage = Math.max(0, rows.length - mostEventRows);
  const first = Math.min(chosenRow - (chosenRow % mostEventRows), lastPage);
  const page = rows.slice(first, first + mostEventRows);
  if (first > 0) page[0]?.unshift(more);
  if (first < lastPage) page.at(-1)?.push(more);
  return page;
}

/** Draws the events from a row on, each to be clicked. */
export function drawEvents(frame: Frame, top: number, stepper: Stepper): void {
  for (const [row, buttons] of eventRows(stepper, frame.width).entries()) {
    const whole = joinLines(
      buttons.map(({ line }) => line),
      separator,
    );
    let x = Math.floor((frame.width - lineWidth(whole)) / 2);
    for (const { line, event } of buttons) {
      const fire = () => event === undefined || stepper.send({ type: "fire", event });
      x = frame.writeButton(x, top + row, line, fire) + separator.length;
    }
  }
}

/** Where the machine is, with as much of the step that led there as fits. */
export function stateLine(stepper: Stepper, width: number): Line {
  const { last, live, label, isAccepting, output } = stepper;
  const state = [
    span(live.length > 1 ? "current states: " : "current state: ", Style.muted),
    span(truncate(label, Math.max(widestName, width - 48)), Style.accent | Style.bold),
    span(isAccepting ? " (final)" : "", Style.good),
    span(live.length === 0 ? " (no way on)" : "", Style.bad),
  ];
  const named = (name: string, text = "") =>
    text === "" ? [] : [[span(`${name}: `, Style.muted), span(short(text), takenStep)]];
  const [event, given] = [named("event", last?.symbol.text), named("output", output)];
  const lines = [
    [...event, state, ...given],
    [state, ...given],
  ].map((parts) => joinLines(parts, "   "));
  return lines.find((line) => lineWidth(line) <= width) ?? state;
}

/** As many of the latest steps as fit. */
export function pathLine({ simulation, steps, label }: Stepper, width: number): Line {
  let path = steps.length === 0 ? "" : short(label);
  for (let index = steps.length - 1; index >= 0; index--) {
    const { from, symbol } = itemAt(steps, index);
    const longer = `${short(simulation.label(from))} ─${short(symbol.text)}► ${path}`;
    if (lineWidth(longer) + 4 > width) return span(`… ${path}`, Style.muted);
    path = longer;
  }
  return span(path, Style.muted);
}
