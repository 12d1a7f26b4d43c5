import { faultOf, InputError } from "../../../engine/input-error.ts";
import { checkLineLengths } from "../../../text/sheet.ts";
import type { Unnamed } from "../builder.ts";
import { withPlainColumns } from "./columns.ts";
import { type FoundTable, findTable } from "./find-table.ts";
import { hasMarksInWords, withMarksAsSigns } from "./marks-in-words.ts";
import { readGrid } from "./read-grid.ts";
import { readList } from "./read-list.ts";

/** A user's table: CSV with any usual delimiter, or Markdown. `source` names it in messages. */
export function readTable(text: string, source: string): Unnamed {
  checkLineLengths(text, source);
  const found = findTable(text);
  if (!found && /^[^\s,;]+$/.test(text.trim()) && /[*+(]/.test(text)) {
    throw new InputError(`${source} has no table. If it is an expression, write regex: before it.`);
  }
  if (!found) {
    throw new InputError(
      `${source} has no table: no line has a State column and a column for each event. Nor is it a JFLAP file, a Mermaid state diagram or a DOT graph.`,
    );
  }
  const table = withPlainColumns(found);
  const read = (one: FoundTable) => readList(one, source) ?? readGrid(one, source);
  // Where a table can be read with `(start)` as part of a name, that is what it means.
  const isMarked = hasMarksInWords(text) && faultOf(() => read(table)) !== undefined;
  return read(isMarked ? withMarksAsSigns(table) : table);
}
