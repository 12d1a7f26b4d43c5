import { grouped } from "../../text/phrases.ts";
import { arrowsFrom, eventNames } from "../arrows.ts";
import { mostArrowsDrawn, mostStatesDrawn, refuseMachine } from "../limits.ts";
import { type Point, type Row, successors, type Table } from "../table.ts";

export interface SketchedState {
  readonly id: number;
  readonly text: string;
  readonly place: Point;
  readonly final: boolean;
}

/** All the transitions from one state to another, as one arrow with the lines of its label. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly lines: readonly string[];
}

/** What a diagram is to show. */
export interface Sketch {
  readonly states: readonly SketchedState[];
  readonly links: readonly Link[];
  readonly start?: number | undefined;
}

/** In characters. A longer list of events goes on to another line. */
const longestLine = 22;

/** Five or more digits or letters in a row become a range, such as `0–9`. */
function withRanges(names: readonly string[]): string[] {
  const runs: string[][] = [];
  for (const name of names) {
    const run = runs.at(-1);
    const last = run?.at(-1) ?? "";
    const follows =
      /^[\da-z]{2}$/i.test(last + name) && last.charCodeAt(0) + 1 === name.charCodeAt(0);
    if (run && follows) run.push(name);
    else runs.push([name]);
  }
  return runs.flatMap((run) => (run.length < 5 ? run : `${run[0]}–${run.at(-1)}`));
}

/** A label's lines for some events that have one output, or none. */
export function labelLines(events: readonly string[], output?: string): string[] {
  const lines: string[] = [];
  for (const name of withRanges(events)) {
    const last = lines.at(-1);
    if (last === undefined || last.length + name.length > longestLine) lines.push(name);
    else lines[lines.length - 1] = `${last}, ${name}`;
  }
  return output === undefined ? lines : lines.map((line) => `${line} / ${output}`);
}

export function linksOf({ rows, events }: Table): Link[] {
  return rows.flatMap((row, from) => {
    const labels = new Map<number, string[]>();
    for (const arrow of arrowsFrom(row)) {
      const lines = labelLines(eventNames(arrow, events), arrow.output);
      labels.set(arrow.to, [...(labels.get(arrow.to) ?? []), ...lines]);
    }
    return [...labels].map(([to, lines]) => ({ from, to, lines }));
  });
}

export function stateText({ name, output }: Row): string {
  return output ? `${name} / ${output}` : name;
}

/** The sketch of a machine whose states have places. */
export function sketchOf(table: Table): Sketch {
  const states = table.rows.map((row, id) => {
    const { final, place = { x: 0, y: 0 } } = row;
    return { id, text: stateText(row), place, final };
  });
  return { states, links: linksOf(table), start: 0 };
}

export function isDrawable({ rows }: Table): boolean {
  return rows.length <= mostStatesDrawn && rows.flatMap(successors).length <= mostArrowsDrawn;
}

export function checkDrawable(table: Table): void {
  if (isDrawable(table)) return;
  const limit = `${grouped(mostStatesDrawn)} states and ${grouped(mostArrowsDrawn)} arrows`;
  refuseMachine(table.name, `a machine is drawn only up to the limit of ${limit}.`);
}
