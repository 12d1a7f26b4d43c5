import type { Stepper } from "../../app/stepper.ts";
import { itemAt } from "../../engine/lists.ts";
import { clamp } from "../../engine/numbers.ts";
import {
  type Cell,
  markedName,
  outputKind,
  type Row,
  stateName,
  statesIn,
  type Table,
} from "../../machines/table.ts";
import { textWidth } from "../../text/graphemes.ts";
import { padEnd, truncate, wrap } from "../../text/layout.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { Style } from "../../ui/terminal/style.ts";
import { litState, takenStep } from "./looks.ts";

const widestName = 20;
/** A heading wider than this and than the states is wrapped. */
const widestHeading = 12;
const mostHeadingRows = 3;
const gap = 2;

const widestCell = 24;
/** Enough to find the width of the cells by. */
const rowsMeasured = 200;

interface Column {
  readonly heading: string;
  text(row: Row): string;
}

/** The events, then ε and a Moore machine's outputs if there are any. */
function columnsOf(table: Table): Column[] {
  function cellText(cell: Cell, output?: string): string {
    const names = statesIn(cell).map((state) => stateName(table, state));
    const target = names.length > 1 ? `{${names.join(",")}}` : names[0];
    const gap = table.missing === "stay" ? "·" : "-";
    return (target ?? gap) + (output === undefined ? "" : ` / ${output}`);
  }
  const columns: Column[] = table.events.map((heading, event) => ({
    heading,
    text: ({ targets, outputs }) => cellText(targets[event], outputs?.[event]),
  }));
  if (columns.length === 0 || table.rows.some(({ epsilon }) => epsilon)) {
    columns.push({ heading: "ε", text: ({ epsilon }) => cellText(epsilon) });
  }
  if (outputKind(table) === "moore")
    columns.push({ heading: "Output", text: ({ output = "" }) => output });
  return columns;
}

/** The table itself, of which only the rows and columns in sight are laid out. */
export class Grid {
  /** The rows above the states: up to three for the events, and a rule. */
  readonly headerHeight: number;
  readonly #stepper: Stepper;
  readonly #columns: readonly Column[];
  readonly #nameWidth: number;
  readonly #cellWidth: number;
  #firstColumn = 0;

  constructor(stepper: Stepper) {
    const { rows } = stepper.table;
    const widest = (texts: readonly string[]) =>
      texts.reduce((most, text) => Math.max(most, textWidth(text)), 0);
    this.#stepper = stepper;
    this.#columns = columnsOf(stepper.table);
    const headings = this.#columns.map(({ heading }) => heading);
    const measured = this.#columns.slice(0, rowsMeasured);
    const cells = rows
      .slice(0, rowsMeasured)
      .flatMap((row) => measured.map(({ text }) => text(row)));
    this.#nameWidth = Math.min(widestName, widest(rows.map(markedName)));
    this.#cellWidth = Math.max(
      this.#nameWidth,
      Math.min(widestCell, widest(cells)),
      Math.min(widestHeading, widest(headings)),
    );
    this.headerHeight = Math.max(...headings.map((text) => this.#heading(text).length)) + 1;
  }

  get height(): number {
    return this.headerHeight + this.#stepper.table.rows.length;
  }

  /** With room for the brackets round the current state. */
  get #stateWidth(): number {
    return Math.max(this.#nameWidth, "State".length) + 4;
  }

  draw(body: Frame, firstRow: number): void {
    const { chosen } = this.#stepper;
    const pitch = this.#cellWidth + gap;
    const fitting = Math.floor((body.width - this.#stateWidth - 4) / pitch);
    const shown = clamp(fitting, 1, this.#columns.length);
    const followed = clamp(this.#firstColumn, chosen - shown + 1, chosen);
    this.#firstColumn = Math.min(followed, this.#columns.length - shown);
    const columns = Array.from({ length: shown }, (_, index) => this.#firstColumn + index);
    const frame = body.centred({
      width: this.#stateWidth + 2 + shown * pitch,
      height: this.height,
    });
    this.#drawHeader(frame, columns);
    for (let y = this.headerHeight; y < frame.height; y++) {
      this.#drawRow(frame, y, firstRow + y - this.headerHeight, columns);
    }
  }

  #columnX(event: number): number {
    return this.#stateWidth + 2 + (event - this.#firstColumn) * (this.#cellWidth + gap);
  }

  #heading(event: string): string[] {
    const lines = wrap(event, this.#cellWidth);
    if (lines.length <= mostHeadingRows) return lines;
    const rest = lines.splice(mostHeadingRows - 1).join(" ");
    return [...lines, truncate(rest, this.#cellWidth)];
  }

  #drawHeader(frame: Frame, columns: readonly number[]): void {
    const ruleY = this.headerHeight - 1;
    frame.write(2, ruleY - 1, "State", Style.bold);
    for (let y = 0; y < ruleY; y++) frame.write(this.#stateWidth, y, "│", Style.muted);
    for (const event of columns) {
      const lines = this.#heading(itemAt(this.#columns, event).heading);
      frame.writeLines(this.#columnX(event), ruleY - lines.length, lines, Style.bold);
    }
    frame.write(0, ruleY, "─".repeat(frame.width), Style.muted);
    frame.write(this.#stateWidth, ruleY, "┼", Style.muted);
    if (this.#firstColumn > 0) frame.write(this.#stateWidth + 1, ruleY, "◄", Style.bold);
    if (!columns.includes(this.#columns.length - 1)) frame.writeRight(ruleY, "►", Style.bold);
  }

  #drawRow(frame: Frame, y: number, state: number, columns: readonly number[]): void {
    const { table, last } = this.#stepper;
    const row = itemAt(table.rows, state);
    const lit = this.#stepper.live.includes(state);
    const name = truncate(markedName(row), this.#nameWidth);
    const title = padEnd(lit ? ` [${name}]` : `  ${name}`, this.#stateWidth);
    frame.write(0, y, title, lit ? litState : Style.plain);
    frame.write(this.#stateWidth, y, "│", Style.muted);
    for (const event of columns) {
      const text = truncate(itemAt(this.#columns, event).text(row), this.#cellWidth);
      const taken = last?.symbol.event === event && last.from.includes(state);
      const resting = lit ? Style.accent | Style.bold : Style.muted;
      frame.write(this.#columnX(event), y, text, taken ? takenStep | Style.underline : resting);
    }
  }
}
