import { itemAt } from "../../../engine/lists.ts";
import { quoted } from "../../../text/phrases.ts";
import type { SheetRow } from "../../../text/sheet.ts";
import { suggest } from "../../../text/suggest.ts";
import {
  isTooLong,
  mostEvents,
  mostStates,
  refuseMachine,
  tooLongName,
  tooManyEvents,
  tooManyStates,
} from "../../limits.ts";
import { type Finder, nameFinder, tidyName } from "../../names.ts";
import { type Cell, type Row, statesIn } from "../../table.ts";
import { checkOutputs, type Unnamed, withStartFirst } from "../builder.ts";
import { entityValue } from "../entities.ts";
import { outputIn } from "../labels.ts";
import { type ReadCell, readCell } from "./cells.ts";
import type { FoundTable } from "./find-table.ts";
import { unmarked } from "./notation.ts";
import { type Role, roleOf, yes } from "./roles.ts";

const mostSpellings = 100_000;

/** Reads the rows more than once, for their states and then their targets, so that it holds no cells. */
class GridReader {
  readonly #source: string;
  readonly #table: FoundTable;
  readonly #events: string[] = [];
  /** For each column, its event's number or what else it holds. */
  readonly #roles = new Map<number, Role | number>();
  readonly #states: { name: string; start: boolean; final: boolean }[] = [];
  /** Cells as they have been spelt, which spares most of them the reading. */
  readonly #known = new Map<string, ReadCell>();
  #find: Finder = () => undefined;
  #isTextbook = false;

  constructor(table: FoundTable, source: string) {
    this.#source = source;
    this.#table = table;
  }

  read(): Unnamed {
    const { header, forEachRow } = this.#table;
    this.#readStates();
    this.#readHeader(header);
    if (this.#states.length === 0) this.#fail(header.line, "there is no state under this header.");
    const rows: Row[] = [];
    forEachRow((row) => rows.push(this.#readRow(row, rows.length)));
    const starts = this.#states.flatMap(({ start }, state) => (start ? [state] : []));
    const machine: Unnamed = {
      events: this.#events,
      rows: withStartFirst(rows, starts),
      missing: this.#isTextbook ? "reject" : "stay",
    };
    checkOutputs(machine, this.#source);
    return machine;
  }

  #fail(line: number, cause: string): never {
    return refuseMachine(this.#source, cause, line);
  }

  #tidy(cell: string, line: number): string {
    if (cell.trim().includes("\n")) {
      this.#fail(line, `${quoted(cell)} runs over several lines. Is a quote left open?`);
    }
    return tidyName(cell);
  }

  /** In Markdown, an entity such as `&#42;` is a character of a name and never a mark. */
  #decoded(text: string, line: number): string {
    const name = this.#table.isMarkdown
      ? tidyName(text.replace(/&#(\d+);/g, (whole, code: string) => entityValue(code) ?? whole))
      : text;
    return isTooLong(name) ? this.#fail(line, tooLongName) : name || text;
  }

  /** Whether a cell leads to a name such as `>10`, so that its sign marks no start. */
  #comparisons(): (name: string) => boolean {
    const { forEachRow, stateColumn } = this.#table;
    let targets: Set<string> | undefined;
    function gather(): Set<string> {
      const found = new Set<string>();
      forEachRow(({ cells }) => {
        for (const [column, cell] of cells.entries()) {
          if (column !== stateColumn && cell.includes(">")) found.add(tidyName(cell));
        }
      });
      return found;
    }
    return (name) => {
      targets ??= gather();
      return /^>\s*[\d>]/.test(name) && (targets.has(name) || targets.has(name.slice(0, -1)));
    };
  }

  #readStates(): void {
    const { forEachRow, stateColumn } = this.#table;
    const lines = new Map<string, number>();
    const isName = this.#comparisons();
    forEachRow(({ line, cells }) => {
      const marked = unmarked(this.#tidy(cells[stateColumn] ?? "", line), isName);
      const name = this.#decoded(marked.name, line);
      if (name === "") this.#fail(line, "the row has no name in its State column.");
      if (lines.has(name)) {
        this.#fail(
          line,
          `the state ${quoted(name)} is listed twice, first on line ${lines.get(name)}.`,
        );
      }
      if (lines.size === mostStates) this.#fail(line, tooManyStates);
      lines.set(name, line);
      this.#states.push(marked);
      this.#isTextbook ||= marked.start;
    });
    this.#find = nameFinder(this.#states.map(({ name }) => name));
  }

  #readHeader({ line, cells }: SheetRow): void {
    const { stateColumn } = this.#table;
    const seen = new Set<string>();
    for (const [column, cell] of cells.entries()) {
      const heading = this.#tidy(cell, line);
      if (column === stateColumn || heading === "") continue;
      const role = roleOf(this.#table, column, this.#find, this.#isTextbook);
      const name = this.#decoded(heading, line);
      const key = role ? `\n${role}` : name;
      if (seen.has(key)) this.#fail(line, `the event ${quoted(name)} is listed twice.`);
      seen.add(key);
      if (!role && this.#events.length === mostEvents) this.#fail(line, tooManyEvents);
      this.#roles.set(column, role ?? this.#events.push(name) - 1);
    }
    this.#isTextbook ||= seen.has("\nepsilon") || seen.has("\nstart");
    if (stateColumn < 0 || seen.size === 0) {
      this.#fail(line, "the header needs a State column and a column for each event.");
    }
  }

  #readRow({ line, cells }: SheetRow, state: number): Row {
    const { name, final } = itemAt(this.#states, state);
    const decode = (text: string) => this.#decoded(text, line);
    const targets: Cell[] = [];
    const outputs: string[] = [];
    const row: { -readonly [Member in keyof Row]: Row[Member] } = {
      name: decode(name),
      final,
      targets,
    };
    for (const [column, role] of this.#roles) {
      const cell = cells[column] ?? "";
      if (role === "output") row.output = outputIn(this.#tidy(cell, line), decode);
      else if (role === "final") row.final ||= yes.test(cell.trim());
      else if (role === "start") itemAt(this.#states, state).start ||= yes.test(cell.trim());
      else if (column < cells.length) {
        const { target, output } = this.#readCell(cell, line);
        const given = output === undefined ? "" : outputIn(output, decode);
        if (role !== "epsilon") {
          targets[role] = given === "" ? target : (target ?? state);
          if (given !== "") outputs[role] = given;
        } else if (given !== "") this.#fail(line, "an output on an ε transition is not supported.");
        else if (statesIn(target).some((to) => to !== state)) row.epsilon = statesIn(target);
      }
    }
    for (const [column, cell] of cells.entries()) {
      if (column === this.#table.stateColumn || this.#roles.has(column) || !tidyName(cell))
        continue;
      this.#fail(line, `${quoted(cell.trim())} is in a column that has no event at its top.`);
    }
    return outputs.length > 0 ? { ...row, outputs } : row;
  }

  #readCell(cell: string, line: number): ReadCell {
    const known = this.#known.get(cell);
    if (known) return known;
    const text = this.#tidy(cell, line);
    const read = text === "" ? { target: undefined } : readCell(text, this.#find);
    if (typeof read === "string") {
      const names = this.#states.map(({ name }) => name);
      this.#fail(line, `${quoted(read)} is not a state. ${suggest(read, names)}`);
    }
    this.#isTextbook ||= read.isTextbook === true;
    if (this.#known.size < mostSpellings) this.#known.set(cell, read);
    return read;
  }
}

/** A table with a row for each state and a column for each event. */
export function readGrid(table: FoundTable, source: string): Unnamed {
  return new GridReader(table, source).read();
}
