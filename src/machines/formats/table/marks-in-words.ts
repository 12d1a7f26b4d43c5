import { isTooLong } from "../../limits.ts";
import type { FoundTable } from "./find-table.ts";

const words = /\(((start|initial|final|accept(ing)?)( state)?(, ?| and |\/)?){1,2}\)/i;

export function hasMarksInWords(text: string): boolean {
  return words.test(text);
}

function withSigns(cell: string): string {
  const [marks] = (!isTooLong(cell) && words.exec(cell)) || [];
  if (marks === undefined) return cell;
  const start = /start|initial/i.test(marks) ? "→" : "";
  const final = /final|accept/i.test(marks) ? "*" : "";
  return start + final + cell.replace(marks, "").trim();
}

/** A table with `→q0` for `q0 (start)`, and `*q1` for `q1 (accept)`. */
export function withMarksAsSigns(table: FoundTable): FoundTable {
  return {
    ...table,
    forEachRow: (visit) =>
      table.forEachRow(({ line, cells }) => visit({ line, cells: cells.map(withSigns) })),
  };
}
