import { itemAt } from "../../../engine/lists.ts";
import { clamp } from "../../../engine/numbers.ts";
import { padEnd, truncate } from "../../../text/layout.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { type Line, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { meter } from "../../../ui/terminal/widgets.ts";
import type { MapEntry } from "../rules/teaching-options.ts";

const columnWidths = { least: 26, most: 32 };
const headingLines = 2;
const mostColumns = 3;

/** A line of the map: a stage's name, a lesson by its index, or a blank. */
type Row = string | number;

function stagesOf(entries: readonly MapEntry[]): Row[][] {
  const stages: Row[][] = [];
  for (const [index, { stage }] of entries.entries()) {
    if (stage !== entries[index - 1]?.stage) stages.push([stage]);
    stages.at(-1)?.push(index);
  }
  return stages;
}

/** Stages go whole into columns, with a blank line between two. */
function columnsOf(stages: readonly Row[][], height: number): Row[][] {
  const columns: Row[][] = [];
  for (const stage of stages) {
    const last = columns.at(-1);
    if (last && last.length + 1 + stage.length <= height) last.push("", ...stage);
    else columns.push([...stage]);
  }
  return columns;
}

/** The shortest columns that fit side by side in a wide window. The arrows go by these in any. */
function balancedColumns(entries: readonly MapEntry[]): Row[][] {
  const stages = stagesOf(entries);
  let height = 1;
  while (columnsOf(stages, height).length > mostColumns) height++;
  return columnsOf(stages, height);
}

/** Every lesson, with what is passed. One is selected, and any can be opened. */
export class CourseMap {
  readonly #entries: readonly MapEntry[];
  readonly #open: (number: number) => void;
  readonly #columns: readonly Row[][];
  #selected: number;

  constructor(entries: readonly MapEntry[], number: number, open: (number: number) => void) {
    this.#entries = entries;
    this.#selected = clamp(number - 1, 0, entries.length - 1);
    this.#open = open;
    this.#columns = balancedColumns(entries);
  }

  input(name: string): void {
    const last = this.#entries.length - 1;
    if (name === "enter" || name === "space") this.#open(this.#selected + 1);
    else if (name === "up") this.#selected = Math.max(0, this.#selected - 1);
    else if (name === "down") this.#selected = Math.min(last, this.#selected + 1);
    else if (name === "left" || name === "right") this.#moveAcross(name === "left" ? -1 : 1);
    else if (name === "home" || name === "end") this.#selected = name === "home" ? 0 : last;
  }

  draw(frame: Frame): void {
    const pitch = frame.height >= 40 ? 2 : 1;
    const fitting = clamp(Math.floor(frame.width / columnWidths.least), 1, mostColumns);
    const width = Math.min(columnWidths.most, Math.floor(frame.width / fitting));
    const room = Math.floor((frame.height - headingLines) / pitch);
    // Columns that do not fit side by side are leafed through.
    const first = fitting * Math.floor(this.#columnOfSelected() / fitting);
    const tallest = Math.min(room, Math.max(...this.#columns.map(({ length }) => length)));
    const page = frame.centred({ width: fitting * width, height: headingLines + tallest * pitch });

    const passed = this.#entries.filter((entry) => entry.passed !== undefined).length;
    const { length } = this.#entries;
    const bar = meter(passed / length, fitting > 1 ? 20 : 6, Style.good);
    page.writeCentred(0, [...bar, span(` ${passed} of ${length} passed`, Style.bold)]);
    for (const [column, rows] of this.#columns.slice(first, first + fitting).entries()) {
      const hidden = Math.max(0, rows.indexOf(this.#selected) + 1 - room);
      for (const [line, row] of rows.slice(hidden).entries()) {
        const [x, y] = [column * width + 1, headingLines + line * pitch];
        if (typeof row === "string") page.write(x, y, row, Style.accent | Style.bold);
        else page.writeButton(x, y, this.#line(row, width - 2), () => this.#open(row + 1));
      }
    }
  }

  #line(index: number, width: number): Line {
    const { title, passed } = itemAt(this.#entries, index);
    const selected = index === this.#selected ? Style.accent | Style.inverse | Style.bold : 0;
    const speed = passed === undefined ? "" : ` ${Math.round(passed)} wpm`;
    const room = width - 6 - speed.length;
    const number = ` ${String(index + 1).padStart(2)}  `;
    return [
      passed === undefined ? span("○", Style.muted) : span("●", Style.good),
      span(number, selected || Style.muted),
      span(padEnd(truncate(title, room), room), selected | Style.verbatim),
      span(speed, selected || Style.muted),
    ];
  }

  #columnOfSelected(): number {
    return Math.max(
      0,
      this.#columns.findIndex((rows) => rows.includes(this.#selected)),
    );
  }

  #moveAcross(step: number): void {
    const from = this.#columnOfSelected();
    const line = this.#columns[from]?.indexOf(this.#selected) ?? 0;
    const above = this.#columns[from + step]?.slice(0, line + 1);
    this.#selected = above?.findLast((row) => typeof row === "number") ?? this.#selected;
  }
}
