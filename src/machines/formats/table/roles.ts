// Tells the columns that are no events from those that are, by their headings and what is under them.
import { type Finder, isEpsilon, isOneCharacter, spellsEpsilon, tidyName } from "../../names.ts";
import { readCell } from "./cells.ts";
import type { FoundTable } from "./find-table.ts";
import { finalHeading, outputHeading, outputLetter, startHeading, unmarked } from "./notation.ts";

export type Role = "epsilon" | "output" | "final" | "start";

export const yes = /^(yes|y|true|1(\.0+)?|x|✓|✔|\*)$/i;
const no = /^(no|n|false|0(\.0+)?|-|)$/i;

interface Column {
  readonly heading: string;
  readonly cells: readonly string[];
  /** The headings that could only be events. */
  readonly events: readonly string[];
  readonly find: Finder;
}

function mayHaveRole(heading: string): boolean {
  return [outputHeading, outputLetter, finalHeading, startHeading].some((one) => one.test(heading));
}

/** "output" may be an event like any other, if its cells lead to states by name. */
function leadsToStates({ heading, cells, find }: Column): boolean {
  const isTarget = (text: string) =>
    text === "" || (!/^\d+$/.test(text) && find(unmarked(text).name) !== undefined);
  // A lamp's states `on` and `off` may well have those very outputs.
  const namesOwn = cells.every((text, state) => find(text) === state);
  return cells.every(isTarget) && !(namesOwn && heading !== "output");
}

/** `z` holds outputs if it names no state, or only bits beside inputs that are bits too. */
function holdsOutputs({ cells, events, find }: Column): boolean {
  const areBits = (texts: readonly string[]) =>
    texts.every((text) => /^(\w+ ?= ?)?[01]+$/.test(text));
  const isStray = (text: string) => typeof readCell(text, find) === "string";
  const given = cells.filter((text) => text !== "" && text !== "-");
  if (given.length === 0 || events.length === 0) return false;
  return given.every(isStray) || (areBits(given) && (areBits(events) || given.some(isStray)));
}

/** Where states are numbered, 0 and 1 could be targets. Then it is the headings that decide. */
function holdsAnswers({ heading, cells, events, find }: Column): boolean {
  if (!cells.every((text) => yes.test(text) || no.test(text))) return false;
  if (cells.some((text) => yes.test(text) && find(text) === undefined)) return true;
  const couldBeEvent = /^(accept|start)$/i.test(heading) && !events.every(isOneCharacter);
  const isOneStart =
    !startHeading.test(heading) || cells.filter((text) => text === "1").length === 1;
  const areBits = cells.some(Boolean) && cells.every((text) => /^([01](\.0+)?)?$/.test(text));
  return areBits && events.length > 0 && !couldBeEvent && isOneStart;
}

/** What a column holds, unless it is an event's. `isTextbook` says that the table has a start arrow. */
export function roleOf(
  table: FoundTable,
  index: number,
  find: Finder,
  isTextbook: boolean,
): Role | undefined {
  const heading = tidyName(table.header.cells[index] ?? "");
  if (isEpsilon(heading) || (isTextbook && spellsEpsilon(heading))) return "epsilon";
  if (!mayHaveRole(heading)) return undefined;
  const cells: string[] = [];
  table.forEachRow((row) => cells.push(tidyName(row.cells[index] ?? "")));
  const events = table.header.cells
    .map(tidyName)
    .filter((text, at) => at !== table.stateColumn && text !== "" && !mayHaveRole(text));
  const column = { heading, cells, events, find };
  if (outputHeading.test(heading))
    return isTextbook || !leadsToStates(column) ? "output" : undefined;
  if (outputLetter.test(heading)) return holdsOutputs(column) ? "output" : undefined;
  if (!holdsAnswers(column)) return undefined;
  return finalHeading.test(heading) ? "final" : "start";
}
