// A conversion's working, as the student steps through it.
import { itemAt } from "../../engine/lists.ts";
import { expressionWorking } from "../../machines/convert/from-expression.ts";
import { minimalWorking } from "../../machines/convert/minimal.ts";
import { subsetWorking } from "../../machines/convert/subsets.ts";
import { eliminationWorking } from "../../machines/convert/to-expression.ts";
import { type Step, sketchAt, type Working } from "../../machines/convert/working.ts";
import { withPlaces } from "../../machines/drawing/layout.ts";
import { isDrawable, type Sketch, sketchOf } from "../../machines/drawing/sketch.ts";
import { markedName, stateName, statesIn, type Table } from "../../machines/table.ts";
import type { Work } from "../../machines/work.ts";

const ofMachine = {
  subsets: subsetWorking,
  minimal: minimalWorking,
  elimination: eliminationWorking,
};

export type MachineConversion = keyof typeof ofMachine;
export type ConversionKind = MachineConversion | "expression";

export const conversionTitles: Readonly<Record<ConversionKind, string>> = {
  expression: "Expression to automaton",
  subsets: "Subset construction",
  minimal: "Minimising",
  elimination: "Automaton to expression",
};

const resultMarks = { subsets: "DFA", minimal: "minimal" };

export interface Worked extends Working {
  readonly kind: ConversionKind;
  readonly expression?: string;
  /** The board with all its states, which holds the view still from step to step. */
  readonly whole: Sketch | undefined;
  /** The machine whose states the subset construction gathers. */
  readonly source?: Sketch | undefined;
}

/** The table of the subset construction, as far as it has been filled in. */
export interface SubsetTable {
  readonly events: readonly string[];
  readonly rows: readonly { readonly name: string; readonly cells: readonly string[] }[];
  /** The number of the cell that has just been filled, counting row by row. */
  readonly latest: number;
}

export interface WorkingModel {
  readonly steps: readonly Step[];
  readonly index: number;
  readonly step: Step;
  /** Undefined if it is too large to draw. */
  readonly sketch: Sketch | undefined;
  readonly whole: Sketch | undefined;
  readonly source: Sketch | undefined;
  readonly table: SubsetTable | undefined;
  /** The result of state elimination, at its last step. */
  readonly expression: string | undefined;
}

export function* working(kind: ConversionKind, from: Table | string): Work<Worked> {
  const isText = typeof from === "string";
  const done: Working & Pick<Worked, "expression"> = yield* isText || kind === "expression"
    ? expressionWorking(String(from))
    : ofMachine[kind](from);
  const board = isDrawable(done.board) ? withPlaces(done.board) : done.board;
  const mark = kind === "subsets" || kind === "minimal" ? resultMarks[kind] : undefined;
  const name = mark ? `${done.result.name}, ${mark}` : (done.expression ?? done.result.name);
  const source = kind === "subsets" && !isText && isDrawable(from) ? sketchOf(from) : undefined;
  const whole = isDrawable(board) ? sketchOf(board) : undefined;
  return { ...done, kind, board, whole, source, result: { ...done.result, name } };
}

function subsetTable({ board, steps }: Worked, index: number): SubsetTable {
  const { events } = board;
  const found = steps.slice(0, index + 1).flatMap(({ added = [] }) => added);
  const rows = found.map((state) => {
    const row = itemAt(board.rows, state);
    const cells = events.map((_, event) => {
      // After the first step, each fills one cell.
      if (state * events.length + event >= index) return "";
      const [to] = statesIn(row.targets[event]);
      return to === undefined ? "∅" : stateName(board, to);
    });
    return { name: index === steps.length - 1 ? markedName(row) : row.name, cells };
  });
  return { events, rows, latest: index - 1 };
}

export function workingAt(worked: Worked, index: number): WorkingModel {
  const { kind, board, steps, whole, source, expression } = worked;
  return {
    steps,
    index,
    step: itemAt(steps, index),
    sketch: whole && sketchAt(board, steps, index),
    whole,
    source,
    table: kind === "subsets" ? subsetTable(worked, index) : undefined,
    expression: index === steps.length - 1 ? expression : undefined,
  };
}
