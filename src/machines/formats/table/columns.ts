import type { SheetRow } from "../../../text/sheet.ts";
import { tidyName } from "../../names.ts";
import type { FoundTable } from "./find-table.ts";

/** `x = 0`, `Input 0` or `Next state (0)`, over the column of the input 0. */
function inputOf(heading: string): string {
  return heading
    .replace(/^next[ _]state\W*((for|on|when|if) )?(.+?)\)?$/i, "$3")
    .replace(/^(input\s*=?|\w+\s*=)\s*(?=\S)/i, "");
}

/** A set that a comma has cut in two, in a CSV file without quotes, as one cell again. */
function withSetsJoined(cells: readonly string[]): readonly string[] {
  if (!cells.some((cell) => cell.includes("{"))) return cells;
  const joined: string[] = [];
  let opened = -1;
  for (const cell of cells) {
    if (/^[\s→>*-]*\{[^}]+$/.test(cell)) opened = joined.length;
    joined.push(cell);
    if (opened < 0 || !/^[^{]+\}[\s*]*$/.test(cell)) continue;
    joined.push(joined.splice(opened).join(","));
    opened = -1;
  }
  return joined;
}

/**
 * Two rows of headings, as books on digital logic print them, as one: the inputs stand under
 * "Next state", and a Mealy machine's again under "Output".
 */
function withOneHeader(table: FoundTable): FoundTable {
  const { header, stateColumn } = table;
  const headings = header.cells.map(tidyName);
  const isNext = (heading = "") => /^next[ _]?states?\b/i.test(heading);
  if (!headings.some((heading) => isNext(heading) || /^inputs?$/i.test(heading))) return table;
  let second: SheetRow | undefined;
  table.forEachRow((row) => {
    second ??= row;
  });
  if (!second || tidyName(second.cells[stateColumn] ?? "") !== "") {
    const isEach = headings.filter(isNext).length > 1;
    const cells = headings.map((heading) =>
      isEach && isNext(heading) ? inputOf(heading) : heading,
    );
    return { ...table, header: { ...header, cells } };
  }
  const { line } = second;
  const inputs = second.cells.map((cell) => inputOf(tidyName(cell)));
  const width = Math.max(headings.length, inputs.length);
  const cells = Array.from({ length: width }, (_, at) => inputs[at] || (headings[at] ?? ""));
  const firstOutput = headings.findIndex((heading) => /^output/i.test(heading));
  const isMealy =
    firstOutput > 0 && inputs.slice(0, firstOutput).includes(cells[firstOutput] ?? "");
  if (firstOutput > 0 && !isMealy) cells[firstOutput] = "Output";

  function withOutputs(row: readonly string[]): string[] {
    return row.slice(0, firstOutput).map((cell, column) => {
      const output = inputs[column] && row[inputs.indexOf(inputs[column], firstOutput)];
      return output ? `${cell} / ${output}` : cell;
    });
  }

  return {
    ...table,
    header: { line, cells: isMealy ? cells.slice(0, firstOutput) : cells },
    forEachRow: (visit) =>
      table.forEachRow((row) => {
        if (row.line > line) visit(isMealy ? { ...row, cells: withOutputs(row.cells) } : row);
      }),
  };
}

/** Marks that have a column of their own, to the left of the states, are put before the names. */
function withMarksJoined(table: FoundTable, cells: readonly string[]): readonly string[] {
  const before = table.stateColumn - 1;
  const marks = cells[before]?.trim() ?? "";
  if (table.header.cells[before]?.trim() || !/^(→|-?>|\*|\s){1,4}$/.test(marks)) return cells;
  return cells.toSpliced(before, 2, "", marks + (cells[before + 1] ?? "").trim());
}

/** A table with one row of headings, and one cell for each state and for each set. */
export function withPlainColumns(found: FoundTable): FoundTable {
  const table = withOneHeader(found);
  return {
    ...table,
    forEachRow: (visit) =>
      table.forEachRow(({ line, cells }) => {
        const whole = table.delimiter === "," ? withSetsJoined(cells) : cells;
        visit({ line, cells: withMarksJoined(table, whole) });
      }),
  };
}
