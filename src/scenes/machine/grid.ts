import { itemAt } from "../../engine/lists.ts";
import { clamp } from "../../engine/numbers.ts";
import type { Stepper } from "../../machines/stepper.ts";
import { markedName, stateName } from "../../machines/table.ts";
import { textWidth } from "../../text/graphemes.ts";
import { padEnd, truncate, wrap } from "../../text/layout.ts";
import type { Frame } from "../../ui/frame.ts";
import { Style } from "../../ui/style.ts";
import { litState, takenStep } from "./looks.ts";

const widestName = 20;
/** A heading wider than this and than the states is wrapped. */
const widestHeading = 12;
const mostHeadingRows = 3;
const gap = 2;

/** The table itself, of which only the rows and columns in sight are laid out. */
export class Grid {
  /** The rows above the states: up to three for the events, and a rule. */
  readonly headerHeight: number;
  readonly #stepper: Stepper;
  readonly #nameWidth: number;
  readonly #cellWidth: number;
  #firstColumn = 0;

  constructor(stepper: Stepper) {
    const { rows, events } = stepper.table;
    const widest = (names: readonly string[]) => Math.max(...names.map(textWidth));
    this.#stepper = stepper;
    this.#nameWidth = Math.min(widestName, widest(rows.map(markedName)));
    this.#cellWidth = Math.max(this.#nameWidth, Math.min(widestHeading, widest(events)));
    this.headerHeight = Math.max(...events.map((event) => this.#heading(event).length)) + 1;
  }

  get height(): number {
    return this.headerHeight + this.#stepper.table.rows.length;
  }

  /** With room for the brackets round the current state. */
  get #stateWidth(): number {
    return Math.max(this.#nameWidth, "State".length) + 4;
  }

  draw(body: Frame, firstRow: number): void {
    const { table, chosen } = this.#stepper;
    const pitch = this.#cellWidth + gap;
    const fitting = Math.floor((body.width - this.#stateWidth - 4) / pitch);
    const shown = clamp(fitting, 1, table.events.length);
    const followed = clamp(this.#firstColumn, chosen - shown + 1, chosen);
    this.#firstColumn = Math.min(followed, table.events.length - shown);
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
    const { events } = this.#stepper.table;
    const ruleY = this.headerHeight - 1;
    frame.write(2, ruleY - 1, "State", Style.bold);
    for (let y = 0; y < ruleY; y++) frame.write(this.#stateWidth, y, "│", Style.muted);
    for (const event of columns) {
      const lines = this.#heading(itemAt(events, event));
      frame.writeLines(this.#columnX(event), ruleY - lines.length, lines, Style.bold);
    }
    frame.write(0, ruleY, "─".repeat(frame.width), Style.muted);
    frame.write(this.#stateWidth, ruleY, "┼", Style.muted);
    if (this.#firstColumn > 0) frame.write(this.#stateWidth + 1, ruleY, "◄", Style.bold);
    if (!columns.includes(events.length - 1)) frame.writeRight(ruleY, "►", Style.bold);
  }

  #drawRow(frame: Frame, y: number, state: number, columns: readonly number[]): void {
    const { table, last } = this.#stepper;
    const row = itemAt(table.rows, state);
    const lit = state === this.#stepper.state;
    const name = truncate(markedName(row), this.#nameWidth);
    const title = padEnd(lit ? ` [${name}]` : `  ${name}`, this.#stateWidth);
    frame.write(0, y, title, lit ? litState : Style.plain);
    frame.write(this.#stateWidth, y, "│", Style.muted);
    for (const event of columns) {
      const to = row.targets[event];
      const text = to === undefined ? "·" : truncate(stateName(table, to), this.#cellWidth);
      const taken = last?.from === state && last.event === event;
      const resting = lit ? Style.accent | Style.bold : Style.muted;
      frame.write(this.#columnX(event), y, text, taken ? takenStep | Style.underline : resting);
    }
  }
}
