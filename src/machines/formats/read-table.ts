import { InputError } from "../../engine/input-error.ts";
import { longestName } from "../../engine/limits.ts";
import { grouped, quoted } from "../../text/phrases.ts";
import { checkLineLengths, findSheet, type Sheet, type SheetRow } from "../../text/sheet.ts";
import { suggest } from "../../text/suggest.ts";
import { nameKey, type Row, type Table, tidyName } from "../table.ts";
import { asMarkdown } from "./markdown.ts";

const mostStates = 10_000;
const mostEvents = 10_000;
const mostSpellings = 100_000;

/** `State`, also in bold, or as a textbook's corner has it: `State \ Event`. */
const stateHeading = /^[*`]*state(s?\s*[\\/]+\s*(event|input)s?)?[*`]*$/i;
/** Only a second choice, since a title may well begin "States, events and". */
const pluralHeading = /^[*`]*states[*`]*$/i;

/** Around a table that was pasted from notes. */
const codeFence = /^```\w*$/gm;

function isHeader(cells: readonly string[], heading: RegExp): boolean {
  // A row of Markdown that was cut at the commas in its names.
  if (cells[0]?.startsWith("|")) return false;
  const filled = cells.filter((cell) => cell !== "");
  return filled.length > 1 && filled.some((cell) => heading.test(cell));
}

function withoutStar(name: string): string {
  return name.endsWith("*") ? name.slice(0, -1).trimEnd() : name;
}

/** Reads the rows twice, for their states and then their targets, so that it holds no cells. */
class TableReader {
  readonly #source: string;
  readonly #sheet: Sheet;
  readonly #stateColumn: number;
  readonly #events: string[] = [];
  readonly #eventColumns = new Set<number>();
  readonly #states: { name: string; final: boolean; line: number }[] = [];
  /** By each name's key, and also as it has been spelt, which spares most cells the tidying. */
  readonly #stateNumbers = new Map<string, number>();

  constructor(sheet: Sheet, heading: RegExp, source: string) {
    this.#source = source;
    this.#sheet = sheet;
    this.#stateColumn = sheet.header.cells.findIndex((cell) => heading.test(cell.trim()));
  }

  read(): Omit<Table, "name"> {
    const { header, forEachRow } = this.#sheet;
    this.#readEvents(header);
    forEachRow((row) => this.#readState(row));
    if (this.#states.length === 0) this.#fail(header.line, "there is no state under this header.");
    const targets: Row["targets"][] = [];
    forEachRow((row) => targets.push(this.#readTargets(row)));
    const rows = this.#states.map(({ name, final }, state) => ({
      name,
      final,
      targets: targets[state] ?? [],
    }));
    return { events: this.#events, rows };
  }

  #fail(line: number, cause: string): never {
    throw new InputError(`${this.#source}, line ${line}: ${cause}`);
  }

  #name(cell: string, line: number): string {
    if (cell.trim().includes("\n")) {
      this.#fail(line, `${quoted(cell)} runs over several lines. Is a quote left open?`);
    }
    return tidyName(cell);
  }

  #checkLength(name: string, line: number): void {
    // No character takes more than two units, so a huge cell is never spread out.
    if (name.length > longestName && [...name.slice(0, longestName * 2 + 1)].length > longestName) {
      this.#fail(line, `a name is longer than the limit of ${longestName} characters.`);
    }
  }

  #readEvents({ line, cells }: SheetRow): void {
    const seen = new Set<string>();
    for (const [column, cell] of cells.entries()) {
      const name = this.#name(cell, line);
      if (column === this.#stateColumn || name === "") continue;
      this.#checkLength(name, line);
      if (seen.has(nameKey(name))) this.#fail(line, `the event ${quoted(name)} is listed twice.`);
      if (seen.size === mostEvents) {
        this.#fail(line, `there are more events than the limit of ${grouped(mostEvents)}.`);
      }
      seen.add(nameKey(name));
      this.#eventColumns.add(column);
      this.#events.push(name);
    }
    if (this.#stateColumn < 0 || seen.size === 0) {
      this.#fail(line, "the header needs a State column and a column for each event.");
    }
  }

  #readState({ line, cells }: SheetRow): void {
    const written = this.#name(cells[this.#stateColumn] ?? "", line);
    const name = withoutStar(written);
    if (name === "") this.#fail(line, "the row has no name in its State column.");
    this.#checkLength(name, line);
    const key = nameKey(name);
    const earlier = this.#states[this.#stateNumbers.get(key) ?? -1];
    if (earlier) {
      this.#fail(line, `the state ${quoted(name)} is listed twice, first on line ${earlier.line}.`);
    }
    if (this.#states.length === mostStates) {
      this.#fail(line, `the machine is larger than the limit of ${grouped(mostStates)} states.`);
    }
    this.#stateNumbers.set(key, this.#states.length).set(name, this.#states.length);
    this.#states.push({ name, final: name !== written, line });
  }

  #readTargets({ line, cells }: SheetRow): Row["targets"] {
    const targets: (number | undefined)[] = [];
    for (const [column, cell] of cells.entries()) {
      if (column === this.#stateColumn) continue;
      if (this.#eventColumns.has(column)) {
        targets.push(this.#stateNumbers.get(cell.trim()) ?? this.#target(cell, line));
      } else if (tidyName(cell) !== "") {
        this.#fail(line, `${quoted(cell.trim())} is in a column that has no event at its top.`);
      }
    }
    return targets;
  }

  #target(cell: string, line: number): number | undefined {
    const name = cell === "" ? "" : this.#name(cell, line);
    if (name === "") return undefined;
    const key = nameKey(name);
    // A final state is often copied into a cell with its star.
    const state = this.#stateNumbers.get(key) ?? this.#stateNumbers.get(withoutStar(key));
    if (state !== undefined) {
      if (this.#stateNumbers.size < mostSpellings) this.#stateNumbers.set(cell.trim(), state);
      return state;
    }
    const names = this.#states.map((each) => each.name);
    const advice = /^[-–—]+$/.test(name)
      ? "To stay in a state, leave the cell empty."
      : suggest(name, names);
    return this.#fail(line, `${quoted(name)} is not a state. ${advice}`);
  }
}

/** A user's table: CSV with any usual delimiter, or Markdown. `source` names it in messages. */
export function readTable(saved: string, source: string): Omit<Table, "name"> {
  checkLineLengths(saved, source);
  const text = saved.replace(codeFence, "");
  for (const heading of [stateHeading, pluralHeading]) {
    const sheet = findSheet(text, (cells) => isHeader(cells, heading));
    if (sheet) return new TableReader(asMarkdown(sheet, text), heading, source).read();
  }
  throw new InputError(
    `${source} has no table: no line has a State column and a column for each event.`,
  );
}
