import { type InspectedMachine, type Inspection, subjectOf } from "../../app/play/inspection.ts";
import type { MachineStatus } from "../../contract/game.ts";
import type { Transition } from "../../engine/machine.ts";
import { textWidth } from "../../text/graphemes.ts";
import { truncate, wrap } from "../../text/layout.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { joinLines, type Line, lineWidth, type Span, span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";

export const inspectorWidth = 26;

const lit = Style.accent | Style.inverse | Style.bold;
const rowsForTransitions = 5;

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

/** One machine and all its running copies. */
function machineLines(inspected: InspectedMachine, width: number, allStates: boolean): Line[] {
  const { machine, copies, current } = inspected;
  const [first] = copies;
  if (!first) return [];
  const named = first.subject !== undefined;
  const states = machine.states
    .filter((state) => allStates || (!named && current.includes(state)))
    .map((state) => (current.includes(state) ? span(`[${state}]`, lit) : span(state, Style.muted)));
  const details = named
    ? copies.flatMap((copy) => [
        span(`${copy.subject}: ${copy.state}`, Style.plain),
        ...counterSpans(copy),
      ])
    : counterSpans(first);
  return [
    span(machine.name, Style.bold),
    ...flow(states, width, " "),
    ...flow(details, width, "  "),
  ];
}

/** The roomiest layout that leaves some rows for the transitions. */
function statusLines({ machines, latest }: Inspection, { width, height }: Frame): Line[] {
  const newest = machines.find(({ last }) => last === latest[0]) ?? machines[0];
  const aboutLines = ({ about }: InspectedMachine) =>
    about ? wrap(about, width).map((line) => span(line, Style.muted)) : [];
  const layOut = (allStates: boolean, explained: readonly unknown[], gap: Line[]) =>
    machines.flatMap((inspected) => [
      ...machineLines(inspected, width, allStates),
      ...(explained.includes(inspected) ? aboutLines(inspected) : []),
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
function headingOf(transition: Transition, width: number): string {
  const { event } = transition;
  const cause = `${subjectOf(transition)}: ${event}`;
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
export function drawInspector(panel: Frame, inspection: Inspection): void {
  for (let y = 0; y < panel.height; y++) panel.write(0, y, "│", Style.muted);
  const frame = panel.region({ x: 2, y: 0, width: panel.width - 2, height: panel.height });
  const { latest } = inspection;
  const lines = statusLines(inspection, frame);
  lines.push(span("last transitions", Style.bold));
  if (latest.length === 0) lines.push(span("none yet", Style.muted));
  for (const more of historyLines(latest, frame.width)) {
    if (lines.length + more.length > frame.height) break;
    lines.push(...more);
  }
  frame.writeLines(0, 0, lines);
}
