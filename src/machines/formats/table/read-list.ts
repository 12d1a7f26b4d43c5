import type { SheetRow } from "../../../text/sheet.ts";
import { isEpsilon, nameKey, tidyName } from "../../names.ts";
import { Builder, type Unnamed } from "../builder.ts";
import { outputIn } from "../labels.ts";
import { membersOf } from "./cells.ts";
import type { FoundTable } from "./find-table.ts";
import { eventHeading, nextHeading, nowhere, outputHeading, unmarked } from "./notation.ts";

const remarkHeading = /^(note|comment|remark|description)s?$/i;

/** The numbers of a list's columns. `output` is -1 if it has none. */
type ListColumns = Readonly<Record<"state" | "event" | "next" | "output", number>>;

/** Whether "input" and "next" are two events after all, since only states stand under them. */
function isGrid({ forEachRow }: FoundTable, columns: ListColumns): boolean {
  const rows: SheetRow["cells"][] = [];
  forEachRow(({ cells }) => rows.push(cells));
  const keyIn = (cell = "") => nameKey(unmarked(tidyName(cell)).name);
  const states = new Set(rows.map((cells) => keyIn(cells[columns.state])));
  const events = rows.map((cells) => keyIn(cells[columns.event])).filter(Boolean);
  return states.size === rows.length && events.every((event) => states.has(event));
}

function listColumns(table: FoundTable): ListColumns | undefined {
  const headings = table.header.cells.map(tidyName);
  const under = (heading: RegExp) => headings.findIndex((text) => heading.test(text));
  const columns = {
    state: table.stateColumn,
    event: under(eventHeading),
    next: under(nextHeading),
    output: Math.max(under(outputHeading), under(/^actions?$/i)),
  };
  const known = Object.values(columns).filter((column) => column >= 0);
  const isList = columns.event >= 0 && columns.next >= 0;
  const isAll =
    known.length === headings.filter((text) => text !== "" && !remarkHeading.test(text)).length;
  return isList && isAll && !isGrid(table, columns) ? columns : undefined;
}

/** Spells a name as it was first declared, unless it is itself declared in another case. */
function spellings(declared: readonly string[]): (name: string) => string {
  const exact = new Set(declared);
  const first = new Map(declared.toReversed().map((name) => [nameKey(name), name]));
  return (name) => {
    if (exact.has(name)) return name;
    if (!first.has(nameKey(name))) first.set(nameKey(name), name);
    return first.get(nameKey(name)) ?? name;
  };
}

/** A table with a row for each transition, or undefined if it is not one. */
export function readList(table: FoundTable, source: string): Unnamed | undefined {
  const columns = listColumns(table);
  if (!columns) return undefined;
  const rows: SheetRow[] = [];
  table.forEachRow((row) => rows.push(row));
  const cellIn = ({ cells }: SheetRow, column: number) => tidyName(cells[column] ?? "");
  const spell = spellings(rows.map((row) => unmarked(cellIn(row, columns.state)).name));
  const builder = new Builder(source);
  let rejects = false;

  function stateOf(written: string): number {
    const { name, start, final } = unmarked(written);
    if (name === "") builder.refuse("a state has no name.");
    const state = builder.state(spell(name));
    if (start) builder.starts.push(state);
    if (final) builder.draft(state).final = true;
    rejects ||= start;
    return state;
  }

  let from: number | undefined;
  for (const row of rows) {
    builder.line = row.line;
    // Books name a state only on the first of its rows.
    const written = cellIn(row, columns.state);
    from = written === "" && from !== undefined ? from : stateOf(written);
    const [event, cell] = [cellIn(row, columns.event), cellIn(row, columns.next)];
    if (event === "" && cell === "") continue;
    if (event === "") builder.refuse("the transition has no event. Write ε if it reads nothing.");
    const [next = "", given = cellIn(row, columns.output)] = cell.split(/ \/ ?(.*)/);
    const isSet = /^\{.*\}$/.test(next);
    rejects ||= isSet || isEpsilon(event) || nowhere.test(next);
    if (!isEpsilon(event)) builder.event(event);
    if (next === "" || nowhere.test(next)) continue;
    for (const to of isSet ? membersOf(next) : [next]) {
      const output = outputIn(given, (text) => text);
      builder.transition(from, isEpsilon(event) ? undefined : event, stateOf(to), output);
    }
  }
  const machine = builder.finish("stay");
  const hasChoice = machine.rows.some(({ targets }) => targets.some(Array.isArray));
  return rejects || hasChoice ? { ...machine, missing: "reject" } : machine;
}
