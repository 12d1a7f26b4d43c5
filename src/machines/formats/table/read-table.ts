import { InputError } from "../../../engine/input-error.ts";
import { checkLineLengths } from "../../../text/sheet.ts";
import type { Unnamed } from "../builder.ts";
import { withPlainColumns } from "./columns.ts";
import { findTable } from "./find-table.ts";
import { readGrid } from "./read-grid.ts";
import { readList } from "./read-list.ts";

/** A user's table: CSV with any usual delimiter, or Markdown. `source` names it in messages. */
export function readTable(text: string, source: string): Unnamed {
  checkLineLengths(text, source);
  const found = findTable(text);
  if (!found) {
    throw new InputError(
      `${source} has no table: no line has a State column and a column for each event. Nor is it a JFLAP file, a Mermaid state diagram or a DOT graph.`,
    );
  }
  const table = withPlainColumns(found);
  return readList(table, source) ?? readGrid(table, source);
}
