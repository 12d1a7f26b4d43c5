import type { MachineStatus } from "../../contract/game.ts";
import { isTransition, type Transition } from "../../engine/machine.ts";
import type { GameEvent } from "../../engine/rules.ts";
import { textWidth } from "../../text/graphemes.ts";
import { truncate, wrap } from "../../text/layout.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { joinLines, type Line, lineWidth, type Span, span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";

export const inspectorWidth = 26;

const lit = Style.accent | Style.inverse | Style.bold;
const rowsForTransitions = 5;
const mostShown = 6;
/** How far back to look, so that a long match costs no more to draw than a short one. */
const eventsSearched = 2000;

/** Puts items on as few lines as will hold them. */
function flow(items: readonly Span[], width: number, separator: string): Line[] {
  const rows: Span[][] = [];
  for (const item of items) {
    const row = rows.at(-1);
    if (row && lineWidth(joinLines([...row, item], separator)) <= width) row.push(item);
    else rows.push([item]);
  }
  return rows.map((row) => joinLines(row, separator));
}

function counterSpans({ counters = {} }: MachineStatus): Span[] {
  return Object.entries(counters).map(([name, value]) => span(`${name}: ${value}`, Style.plain));
}

/** What a state does: that of the copy which moved last, where several run. */
function aboutLines(
  copies: readonly MachineStatus[],
  latest: readonly Transition[],
  width: number,
): Line[] {
  const moved = latest.find(({ machine }) => machine === copies[0]?.machine.name);
  const copy = copies.find(({ subject }) => subject === moved?.subject) ?? copies[0];
  const about = copy?.machine.about?.[copy.state];
  if (!copy || !about) return [];
  const text = copies.length > 1 ? `${copy.state}: ${about}` : about;
  return wrap(text, width).map((line) => span(line, Style.muted));
}

/** One machine and all its running copies. */
function machineLines(copies: readonly MachineStatus[], width: number, allStates: boolean): Line[] {
  const [first] = copies;
  if (!first) return [];
  const current = new Set(copies.map(({ state }) => state));
  const named = first.subject !== undefined;
  const states = first.machine.states
    .filter((state) => allStates || (!named && current.has(state)))
    .map((state) => (current.has(state) ? span(`[${state}]`, lit) : span(state, Style.muted)));
  const details = named
    ? copies.flatMap((copy) => [
        span(`${copy.subject}: ${copy.state}`, Style.plain),
        ...counterSpans(copy),
      ])
    : counterSpans(first);
  return [
    span(first.machine.name, Style.bold),
    ...flow(states, width, " "),
    ...flow(details, width, "  "),
  ];
}

/** The roomiest layout that leaves some rows for the transitions. */
function statusLines(
  statuses: readonly MachineStatus[],
  latest: readonly Transition[],
  frame: Frame,
): Line[] {
  const { width, height } = frame;
  const machines = [...new Set(statuses.map(({ machine }) => machine))];
  const groups = machines.map((machine) => statuses.filter((status) => status.machine === machine));
  const newest = machines.find(({ name }) => name === latest[0]?.machine) ?? machines[0];
  const layOut = (allStates: boolean, explained: readonly unknown[], gap: Line[]) =>
    groups.flatMap((copies) => [
      ...machineLines(copies, width, allStates),
      ...(explained.includes(copies[0]?.machine) ? aboutLines(copies, latest, width) : []),
      ...gap,
    ]);
  const fitting = [
    layOut(true, machines, [""]),
    layOut(true, machines, []),
    layOut(true, [newest], []),
    layOut(false, [newest], []),
  ].find((lines) => lines.length + rowsForTransitions <= height);
  return fitting ?? layOut(false, [], []);
}

/** An event, with whom it befell if there is room for that. */
function headingOf({ machine, subject, event }: Transition, width: number): string {
  const cause = `${subject ?? machine.split(".").at(-1)}: ${event}`;
  return truncate(textWidth(cause) <= width ? cause : event, width);
}

/** Transitions under their causes. One event that moved several machines is named once. */
function historyLines(latest: readonly Transition[], width: number): Line[][] {
  let causes = 0;
  return latest.map((transition, age) => {
    const newer = latest[age - 1];
    const cause = headingOf(transition, width);
    const shared =
      newer && newer.machine !== transition.machine && headingOf(newer, width) === cause;
    if (!shared) causes += 1;
    const change = truncate(` ${transition.from} → ${transition.to}`, width);
    const changeLine = span(change, causes === 1 ? Style.accent : Style.muted);
    if (shared) return [changeLine];
    return [span(cause, causes === 1 ? Style.plain : Style.muted), changeLine];
  });
}

/** The machines beside the play, with the latest transitions beneath, newest first. */
export function drawInspector(
  panel: Frame,
  statuses: readonly MachineStatus[],
  events: readonly GameEvent[],
): void {
  for (let y = 0; y < panel.height; y++) panel.write(0, y, "│", Style.muted);
  const frame = panel.region({ x: 2, y: 0, width: panel.width - 2, height: panel.height });
  const latest = events.slice(-eventsSearched).filter(isTransition).slice(-mostShown).reverse();
  const lines = statusLines(statuses, latest, frame);
  lines.push(span("last transitions", Style.bold));
  if (latest.length === 0) lines.push(span("none yet", Style.muted));
  for (const more of historyLines(latest, frame.width)) {
    if (lines.length + more.length > frame.height) break;
    lines.push(...more);
  }
  frame.writeLines(0, 0, lines);
}
