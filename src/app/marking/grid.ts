// A grade book as a grid shows it, whatever was marked.
import { type Cell, type GradeBook, rowNames } from "../../classroom/grade-book.ts";
import { eyePhrase } from "../../classroom/grade-book-text.ts";
import { itemAt } from "../../engine/lists.ts";
import { sum } from "../../engine/numbers.ts";

export type CellState = "right" | "partly" | "wrong" | "doubtful" | "missing" | "begun";

export interface GridCell {
  readonly state: CellState;
  /** The points, where a tick or a cross would not say them. */
  readonly points: number | undefined;
  /** The state and the points in words. */
  readonly said: string;
  /** The best try's words a minute, at a typing task. */
  readonly speed?: number | undefined;
}

export interface GridRow {
  /** Its place among the grade book's rows. */
  readonly number: number;
  readonly name: string;
  readonly late: boolean;
  readonly cells: readonly GridCell[];
  readonly total: number | undefined;
  readonly notes: readonly string[];
  readonly needsEye: boolean;
}

export interface Grid {
  readonly columns: readonly { readonly name: string; readonly right: number }[];
  readonly rows: readonly GridRow[];
  readonly most: number;
  /** The mean of the totals, as a whole percentage of `most`. */
  readonly average: number | undefined;
  readonly needEye: number;
  readonly eyePhrase: string | undefined;
}

function gridCell({ points, marks, undecided }: Cell, of: number): GridCell {
  const bare = (state: CellState, said: string) => ({ state, points: undefined, said });
  if (undecided) return bare("doubtful", "two answers differ");
  if (points === undefined) return bare("missing", "no answer");
  if (marks.some(({ doubt }) => doubt)) return bare("doubtful", "not marked");
  if (marks.every(({ tries }) => tries === 0)) return bare("missing", "not tried");
  if (of === 1) return points === 1 ? bare("right", "right") : bare("wrong", "wrong");
  const short = points === 0 ? "wrong" : "partly";
  return { state: points === of ? "right" : short, points, said: `${points} of ${of}` };
}

function withSpeed(shown: GridCell, { marks, undecided }: Cell): GridCell {
  const wpm = marks[0]?.figures?.wpm;
  if (wpm === undefined || undecided) return shown;
  const speed = Math.floor(wpm);
  return { ...shown, speed, said: `${shown.said}, at ${speed} wpm` };
}

export function gridOf(book: GradeBook): Grid {
  const names = rowNames(book);
  const rows = book.rows.map(({ cells, marks, total, notes, needsEye }, number) => ({
    number,
    name: itemAt(names, number),
    late: marks.some(({ work }) => work.late),
    cells: cells.map((cell, at) => withSpeed(gridCell(cell, itemAt(book.questions, at).of), cell)),
    total,
    notes,
    needsEye,
  }));
  const most = sum(book.questions.map(({ of }) => of));
  const totals = rows.flatMap(({ total }) => total ?? []);
  return {
    columns: book.questions.map(({ name }, at) => ({
      name,
      right: rows.filter(({ cells }) => cells[at]?.state === "right").length,
    })),
    rows,
    most,
    average: totals.length > 0 ? Math.round((100 * sum(totals)) / totals.length / most) : undefined,
    needEye: rows.filter(({ needsEye }) => needsEye).length,
    eyePhrase: eyePhrase(book),
  };
}
