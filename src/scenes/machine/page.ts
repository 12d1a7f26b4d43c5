import type { Stepper } from "../../app/stepper.ts";
import type { SwitchLine } from "../../machines/code/c.ts";
import { hasFinalState, outputKind } from "../../machines/table.ts";
import { truncate } from "../../text/layout.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import { Style } from "../../ui/terminal/style.ts";
import { codeWidth, drawCode } from "./code-pane.ts";
import { type Diagram, Diagrams } from "./diagrams.ts";
import { largeHeight, largeLines } from "./large-letters.ts";
import { verdictTone } from "./looks.ts";
import { Picture } from "./picture.ts";
import { drawEvents, eventRows, pathLine, stateLine } from "./readout.ts";
import { drawTape, largestTape, type TapeSize, tapeHeight } from "./tape.ts";

export type View = "diagram" | "table";

/** How a window is shared out, with the diagram that then fits if one does. */
interface Plan {
  readonly tapeSize: TapeSize;
  readonly tapeRows: number;
  readonly room: Size;
  readonly diagram?: Diagram | undefined;
}

/** The stepper's body: the tape, the machine with any code beside it, and the lines beneath. */
export class Page {
  readonly picture: Picture;
  /** Until one is asked for, the diagram is shown whenever it fits. */
  asked: View | undefined;
  code: readonly SwitchLine[] | undefined;
  /** As it was last drawn. */
  shown: { view: View; hasDiagram: boolean; remark?: string | undefined } = {
    view: "table",
    hasDiagram: false,
  };
  readonly #stepper: Stepper;
  readonly #diagrams: Diagrams;
  readonly #hasVerdict: boolean;
  readonly #hasOutputs: boolean;
  readonly #hasAbout: boolean;
  #planned: { key: string; plan: Plan } | undefined;

  constructor(stepper: Stepper) {
    const { table } = stepper;
    this.#stepper = stepper;
    this.#diagrams = new Diagrams(stepper);
    this.picture = new Picture(stepper);
    this.#hasVerdict = hasFinalState(table);
    this.#hasOutputs = outputKind(table) !== undefined;
    this.#hasAbout = table.rows.some(({ about }) => about);
  }

  /** Gives the tape's frame, for a text field to take its place. */
  draw(body: Frame): Frame {
    const key = [body.width, body.height, body.ascii, this.code !== undefined].join();
    if (this.#planned?.key !== key) this.#planned = { key, plan: this.#plan(body) };
    const { tapeSize, tapeRows, room, diagram: whole } = this.#planned.plan;
    const fitting = whole ?? this.#diagrams.partial(room);
    const diagram = fitting ?? this.#diagrams.scrolling(room);
    const wanted = this.asked ?? (fitting ? "diagram" : "table");
    const drawn = wanted === "diagram" ? diagram : undefined;
    this.shown = {
      view: drawn ? "diagram" : "table",
      hasDiagram: diagram !== undefined,
      remark: drawn?.remark,
    };

    const rows = (y: number, height: number) => body.region({ x: 0, y, width: body.width, height });
    const tape = rows(0, tapeRows);
    drawTape(tape, this.#stepper, tapeSize);
    const middle = rows(tapeRows, room.height);
    this.picture.draw(middle.region({ x: 0, y: 0, ...room }), drawn);
    if (this.code) {
      const pane = { x: room.width, y: 0, width: body.width, height: room.height };
      drawCode(middle.region(pane), this.code, this.#stepper);
    }
    this.#drawBeneath(rows(tapeRows + room.height, body.height), tapeSize);
    return tape;
  }

  #planFor(body: Frame, tapeSize: TapeSize): Plan {
    const tapeRows = tapeHeight(tapeSize) + (this.#hasOutputs ? 1 : 0);
    const events = eventRows(this.#stepper, body.width).length;
    const lines = (this.#hasAbout && tapeSize >= 0 ? 2 : 1) + events;
    const beneath = 1 + Math.max(lines, this.#hasVerdict ? largeHeight * tapeSize : 0);
    const code = this.code ? codeWidth(this.code, body.width) : 0;
    const room = { width: body.width - code, height: body.height - tapeRows - beneath };
    return { tapeSize, tapeRows, room };
  }

  /** The largest tape that leaves room for the best kind of diagram. */
  #plan(body: Frame): Plan {
    const largest = body.ascii ? 0 : largestTape(this.#stepper.table.events, body);
    const sizes = [2, 1, 0].filter((size) => size <= largest && body.height >= 16);
    const plans = [...sizes, -1].map((size) => this.#planFor(body, size));
    const layouts = [
      (room: Size) => this.#diagrams.whole(room, body.ascii),
      (room: Size) => this.#diagrams.squeezed(room),
    ];
    for (const layOut of layouts) {
      for (const plan of plans) {
        const diagram = layOut(plan.room);
        if (diagram) return { ...plan, diagram };
      }
    }
    return this.#planFor(body, sizes.length > 0 ? Math.max(0, largest - 1) : -1);
  }

  #drawBeneath(frame: Frame, tapeSize: TapeSize): void {
    const stepper = this.#stepper;
    if (stepper.isAtEnd && this.#hasVerdict) {
      this.#drawVerdict(frame, tapeSize);
      return;
    }
    const events = eventRows(stepper, frame.width).length;
    const about = this.#hasAbout ? [truncate(stepper.about ?? "", frame.width)] : [];
    const lines = [stateLine(stepper, frame.width), ...about, pathLine(stepper, frame.width)];
    const shown = lines.slice(0, frame.height - events);
    for (const [y, line] of shown.entries()) frame.writeCentred(y, line);
    drawEvents(frame, Math.min(frame.height - events, shown.length + 1), stepper);
  }

  #drawVerdict(frame: Frame, tapeSize: TapeSize): void {
    const stepper = this.#stepper;
    const word = stepper.isAccepting ? "accepted" : "rejected";
    const tone = verdictTone(stepper.isAccepting);
    const large = tapeSize > 0 ? largeLines(word.toUpperCase(), tapeSize) : undefined;
    const state = [stateLine(stepper, frame.width - 14)].flat();
    frame.writeCentred(0, large ? [...state, { text: `   ${word}`, style: tone }] : state);
    const hasRoom = large && (large[0]?.length ?? 0) <= frame.width;
    if (hasRoom) {
      for (const [y, line] of large.entries()) frame.writeCentred(1 + y, line, tone);
      return;
    }
    const band = frame.region({ x: 0, y: frame.height - 1, width: frame.width, height: 1 });
    if (frame.height > 2) frame.writeCentred(1, pathLine(stepper, frame.width));
    band.write(0, 0, " ".repeat(band.width), tone | Style.inverse);
    band.writeCentred(0, word, tone | Style.inverse);
  }
}
