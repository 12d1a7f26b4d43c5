import type { Stepper } from "../../app/stepper.ts";
import { itemAt } from "../../engine/lists.ts";
import { textWidth } from "../../text/graphemes.ts";
import { padEnd } from "../../text/layout.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { Style } from "../../ui/terminal/style.ts";
import { type ArcDiagram, startMargin } from "./arc-layout.ts";
import type { Arc } from "./arc-routes.ts";
import { isTaken, type Link, linkStyles } from "./links.ts";
import { litState, verdictTone } from "./looks.ts";

const borders = {
  plain: { top: "╭─╮", side: "│", bottom: "╰─╯", above: "┴", below: "┬" },
  final: { top: "╔═╗", side: "║", bottom: "╚═╝", above: "╩", below: "╦" },
} as const;

function centred(text: string, width: number): string {
  return padEnd(" ".repeat(Math.max(0, Math.floor((width - textWidth(text)) / 2))) + text, width);
}

export class ArcPainter {
  readonly #frame: Frame;
  readonly #diagram: ArcDiagram;
  readonly #stepper: Stepper;

  constructor(frame: Frame, diagram: ArcDiagram, stepper: Stepper) {
    this.#frame = frame;
    this.#diagram = diagram;
    this.#stepper = stepper;
  }

  paint(): void {
    const { arcs, straight, lefts } = this.#diagram;
    for (const state of lefts.keys()) this.#drawBox(state);
    this.#frame.write(0, this.#middle, "─►".slice(-startMargin), Style.bold);
    for (const link of straight) this.#drawStraight(link);
    // Upright lines go over level ones, so that a crossing never looks like a junction.
    for (const arc of arcs) this.#drawLevel(arc);
    for (const arc of arcs) this.#drawUprights(arc);
    for (const arc of arcs.filter(({ link }) => isTaken(link, this.#stepper))) {
      this.#drawLevel(arc);
      this.#drawUprights(arc);
    }
    for (const state of this.#stepper.live) this.#drawBrackets(state);
  }

  /** The row of a box on which its words begin. */
  #firstRow(state: number): number {
    const { large, name, loop } = itemAt(this.#diagram.contents, state);
    const rows = large.length + name.length + (loop ? 1 : 0);
    return Math.floor((this.#diagram.boxHeight - rows) / 2);
  }

  /** They show a live state without colour too, over the box's border if they must. */
  #drawBrackets(state: number): void {
    const { lefts, boxTop, boxWidth, contents } = this.#diagram;
    const { large, name } = itemAt(contents, state);
    const text = `[${name[0]}]`;
    const x = itemAt(lefts, state) + Math.floor((boxWidth - textWidth(text)) / 2);
    const y = boxTop + this.#firstRow(state) + large.length;
    this.#frame.write(x, y, text, this.#litStyle(state));
  }

  get #middle(): number {
    const { boxTop, boxHeight } = this.#diagram;
    return boxTop + Math.floor((boxHeight - 1) / 2);
  }

  #borderOf(state: number) {
    return borders[itemAt(this.#stepper.table.rows, state).final ? "final" : "plain"];
  }

  /** The row of the boxes' border on an arc's side, the way outward from it, and the arc's own row. */
  #rowsOf({ side, track }: Arc): { border: number; outward: number; y: number } {
    const { boxTop, boxHeight, trackPitch } = this.#diagram;
    const [border, outward] = side === "above" ? [boxTop, -1] : [boxTop + boxHeight - 1, 1];
    return { border, outward, y: border + outward * (track + 1) * trackPitch };
  }

  #drawLevel(arc: Arc): void {
    const { line, label } = linkStyles(arc.link, this.#stepper);
    const { y } = this.#rowsOf(arc);
    const [left, right] = arc.side === "above" ? "╭╮" : "╰╯";
    const rule = "─".repeat(Math.abs(arc.toX - arc.fromX) - 1);
    this.#frame.write(Math.min(arc.fromX, arc.toX), y, `${left}${rule}${right}`, line);
    this.#frame.write(arc.labelX, y, arc.label, label);
  }

  #drawUprights(arc: Arc): void {
    const { line, label } = linkStyles(arc.link, this.#stepper);
    const { border, outward, y } = this.#rowsOf(arc);
    for (let row = border + outward; row !== y; row += outward) {
      for (const x of [arc.fromX, arc.toX]) this.#frame.write(x, row, "│", line);
    }
    const { from } = arc.link;
    this.#frame.write(arc.fromX, border, this.#borderOf(from)[arc.side], this.#edgeStyle(from));
    const headRow = this.#diagram.trackPitch > 1 ? border + outward : border;
    this.#frame.write(arc.toX, headRow, arc.side === "above" ? "▼" : "▲", label);
  }

  #drawStraight(link: Link): void {
    const { lefts, boxWidth } = this.#diagram;
    const { line, label } = linkStyles(link, this.#stepper);
    const x = itemAt(lefts, link.from) + boxWidth;
    const length = itemAt(lefts, link.to) - x - 1;
    const text = textWidth(link.label) + 4 <= length ? ` ${link.label} ` : link.label;
    this.#frame.write(x, this.#middle, "─".repeat(length), line);
    this.#frame.write(x + length, this.#middle, "►", label);
    this.#frame.write(x + Math.ceil((length - textWidth(text)) / 2), this.#middle, text, label);
  }

  /** At the end of a string, a live state shows whether it accepts. */
  #litStyle(state: number): Style {
    const { isAtEnd, table } = this.#stepper;
    return isAtEnd && itemAt(table.rows, state).final
      ? verdictTone(true) | Style.inverse
      : litState;
  }

  #edgeStyle(state: number): Style {
    return this.#stepper.live.includes(state)
      ? this.#litStyle(state) & ~Style.inverse
      : Style.plain;
  }

  #drawBox(state: number): void {
    const { lefts, boxTop, boxWidth, boxHeight, contents } = this.#diagram;
    const box = this.#frame.region({
      x: itemAt(lefts, state),
      y: boxTop,
      width: boxWidth,
      height: boxHeight,
    });
    const { large, name, loop } = itemAt(contents, state);
    const { top, side, bottom } = this.#borderOf(state);
    const isLit = this.#stepper.live.includes(state);
    const [edge, fill] = [this.#edgeStyle(state), isLit ? this.#litStyle(state) : Style.bold];
    const inside = boxWidth - 2;
    const rule = (glyphs: string) =>
      glyphs.charAt(0) + glyphs.charAt(1).repeat(inside) + glyphs.charAt(2);
    box.write(0, 0, rule(top), edge);
    box.write(0, boxHeight - 1, rule(bottom), edge);
    const lines = [...large, ...name];
    const first = this.#firstRow(state);
    for (let y = 1; y < boxHeight - 1; y++) {
      box.write(0, y, side + " ".repeat(inside) + side, edge);
      box.write(1, y, " ".repeat(inside), fill);
      box.writeCentred(y, lines[y - first] ?? "", fill);
    }
    if (!loop) return;
    const sign = this.#frame.ascii ? "@" : "↺";
    const text = textWidth(loop.label) + 2 <= inside ? `${sign} ${loop.label}` : sign + loop.label;
    const { label } = linkStyles(loop, this.#stepper);
    box.write(1, boxHeight - 2, centred(text, inside), label);
  }
}
