import type { Stepper } from "../../app/stepper.ts";
import { itemAt } from "../../engine/lists.ts";
import { textWidth } from "../../text/graphemes.ts";
import { padEnd, truncate } from "../../text/layout.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { Style } from "../../ui/terminal/style.ts";
import { isTaken } from "./links.ts";
import { litState, takenStep } from "./looks.ts";
import {
  type Arrow,
  type Box,
  laneWidth,
  margin,
  markedTitle,
  type StackDiagram,
  widestName,
} from "./stack-layout.ts";

/** Draws a diagram whose first `scrolled` rows are above the frame. */
export class StackPainter {
  readonly #frame: Frame;
  readonly #diagram: StackDiagram;
  readonly #scrolled: number;

  constructor(frame: Frame, diagram: StackDiagram, scrolled: number) {
    this.#frame = frame;
    this.#diagram = diagram;
    this.#scrolled = scrolled;
  }

  paint(stepper: Stepper): void {
    const { live } = stepper;
    const { boxes, arrows, lanes } = this.#diagram;
    const crossing = arrows.filter(({ from, to }) => from !== to);
    for (const arrow of arrows) this.#drawExit(arrow, Style.muted);
    for (const to of lanes) this.#drawEntry(to, Style.muted);
    for (const to of lanes) {
      const joining = crossing.filter((arrow) => arrow.to === to);
      this.#drawLane(to, joining, Style.muted);
    }
    for (const arrow of arrows.filter(({ from }) => live.includes(from))) {
      this.#drawLabel(arrow, Style.plain);
    }
    for (const taken of arrows.filter((arrow) => isTaken(arrow, stepper))) {
      this.#drawExit(taken, takenStep);
      if (!crossing.includes(taken)) continue;
      this.#drawEntry(taken.to, takenStep);
      this.#drawLane(taken.to, [taken], takenStep);
    }
    for (const [index, box] of boxes.entries()) this.#drawBox(box, live.includes(index));
    this.#write(0, 1, "─►", Style.muted);
  }

  get #boxEnd(): number {
    return margin + this.#diagram.boxWidth;
  }

  #write(x: number, y: number, text: string, style: Style): number {
    return this.#frame.write(x, y - this.#scrolled, text, style);
  }

  #laneX(to: number): number {
    const { lanes, labelWidth } = this.#diagram;
    return this.#boxEnd + labelWidth + 8 + lanes.indexOf(to) * laneWidth;
  }

  #drawLabel({ label, y }: Arrow, style: Style): number {
    const text = ` ${truncate(label, this.#diagram.labelWidth)} `;
    return this.#write(this.#boxEnd + 2, y, text, style);
  }

  #drawExit(arrow: Arrow, style: Style): void {
    const { from, to, y } = arrow;
    const loop = this.#frame.ascii ? "<)" : "↺";
    const line = "─".repeat(from === to ? 2 : this.#laneX(to) - this.#boxEnd);
    this.#write(this.#boxEnd, y, line, style);
    const end = this.#drawLabel(arrow, style);
    if (from === to) this.#write(end, y, loop, style);
  }

  #drawEntry(to: number, style: Style): void {
    const line = `◄${"─".repeat(this.#laneX(to) - this.#boxEnd - 1)}`;
    this.#write(this.#boxEnd, itemAt(this.#diagram.boxes, to).top, line, style);
  }

  /** Over the lines that it crosses, so that a crossing never looks like a junction. */
  #drawLane(to: number, joining: readonly Arrow[], style: Style): void {
    const stops = [itemAt(this.#diagram.boxes, to).top, ...joining.map(({ y }) => y)];
    const [first, last] = [Math.min(...stops), Math.max(...stops)];
    const x = this.#laneX(to);
    for (let y = first + 1; y < last; y++) this.#write(x, y, stops.includes(y) ? "┤" : "│", style);
    this.#write(x, first, "╮", style);
    this.#write(x, last, "╯", style);
  }

  #drawBox({ row, top, height }: Box, lit: boolean): void {
    const inside = this.#diagram.boxWidth - 2;
    const border = lit ? Style.accent | Style.bold : Style.muted;
    const leaves = (y: number) => this.#diagram.arrows.some((arrow) => arrow.y === y);
    const bottom = top + height - 1;
    this.#write(margin, top, `╭${"─".repeat(inside)}╮`, border);
    this.#write(margin, bottom, `╰${"─".repeat(inside)}${leaves(bottom) ? "┴" : "╯"}`, border);
    const name = truncate(markedTitle(row), widestName);
    const title = lit ? `[${name}]` : name;
    const centred = " ".repeat(Math.floor((inside - textWidth(title)) / 2)) + title;
    for (let y = top + 1; y < bottom; y++) {
      const text = y === Math.floor((top + bottom) / 2) ? centred : "";
      this.#write(margin, y, "│", border);
      this.#write(margin + 1, y, padEnd(text, inside), lit ? litState : Style.plain);
      this.#write(this.#boxEnd - 1, y, leaves(y) ? "├" : "│", border);
    }
  }
}
