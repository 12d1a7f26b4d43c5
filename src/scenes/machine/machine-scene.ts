import type { Help } from "../../contract/screen.ts";
import { itemAt } from "../../engine/lists.ts";
import { clamp } from "../../engine/numbers.ts";
import { Stepper } from "../../machines/stepper.ts";
import type { Table } from "../../machines/table.ts";
import { truncate } from "../../text/layout.ts";
import { count } from "../../text/phrases.ts";
import type { Frame, Size } from "../../ui/frame.ts";
import type { Input } from "../../ui/input.ts";
import { span } from "../../ui/line.ts";
import { Style } from "../../ui/style.ts";
import type { KeyHint } from "../../ui/widgets.ts";
import { drawChrome } from "../common/chrome.ts";
import { showHelp } from "../common/help.ts";
import type { Scene } from "../stack/scene-stack.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { DiagramPainter } from "./diagram.ts";
import { type Diagram, layOutDiagram } from "./diagram-layout.ts";
import { Grid } from "./grid.ts";
import { eventLines, progressLines } from "./readout.ts";

const help: Help = {
  about: [
    "A state machine is always in one state, and each event moves it along an arrow. The current state is lit and in brackets, and the step last taken is bright. A * marks a final state.",
    "The events are listed at the bottom, each after its key. A dim one has no arrow from the current state, and leaves it as it is.",
  ],
  keys: [
    ["←→ Enter", "choose an event and fire it: for one that has no key"],
    ["↑↓", "scroll (PgUp, PgDn, Home and End too)"],
    ["Backspace", "take a step back"],
    ["Ctrl+R", "go back to the start"],
    ["Tab", "switch between the diagram and the table"],
    ["Esc", "leave"],
  ],
};

type View = "diagram" | "table";

class MachineScene implements Scene {
  readonly #ui: UiContext;
  readonly #close: () => void;
  readonly #stepper: Stepper;
  readonly #grid: Grid;
  /** Until Tab is pressed, the diagram is shown whenever the whole of it fits. */
  #asked: View | undefined;
  #shown: View = "table";
  #scrolled = 0;
  #pageHeight = 1;
  /** Whether the current state is kept in sight, as it is unless the user has scrolled away. */
  #following = true;

  constructor(ui: UiContext, table: Table, close: () => void) {
    this.#ui = ui;
    this.#close = close;
    this.#stepper = new Stepper(table);
    this.#grid = new Grid(this.#stepper);
  }

  minimum(): Size {
    return { width: 48, height: 12 };
  }

  draw(frame: Frame): void {
    const { table } = this.#stepper;
    const progress = progressLines(this.#stepper, frame.width);
    const events = eventLines(this.#stepper, frame.width);
    const body = frame.region({ x: 0, y: 1, width: frame.width, height: frame.height - 2 });
    const room = { width: body.width, height: body.height - progress.length - events.length - 1 };
    const diagram = layOutDiagram(table, room);
    const wanted = this.#asked ?? (diagram && diagram.height <= room.height ? "diagram" : "table");
    this.#shown = diagram ? wanted : "table";

    // As tall as either view needs, so that Tab moves nothing else.
    const height = Math.min(room.height, Math.max(diagram?.height ?? 0, this.#grid.height));
    const beneath = ["", ...progress, ...(height < room.height ? [""] : []), ...events];
    const page = body.centred({ width: body.width, height: height + beneath.length });
    const picture = page.region({ x: 0, y: 0, width: page.width, height });
    const scrolls =
      diagram && this.#shown === "diagram"
        ? this.#drawDiagram(picture, diagram)
        : this.#drawTable(picture);
    for (const [y, line] of beneath.entries()) page.writeCentred(height + y, line);
    this.#drawChrome(frame, this.#keys(scrolls, diagram !== undefined));
  }

  #drawChrome(frame: Frame, keys: readonly KeyHint[]): void {
    const { table, steps } = this.#stepper;
    const { stack, notices, hasMenu } = this.#ui;
    drawChrome(frame, {
      title: truncate(table.name, frame.width - 32),
      subtitle: count(table.rows.length, "state"),
      status: span(count(steps.length, "step"), Style.muted),
      keys,
      lastKeys: [...stack.hintFor("help"), ["Esc", hasMenu ? "back" : "quit"]],
      notice: notices.current(),
    });
  }

  input(input: Input): void {
    if (input.kind !== "key") return;
    const { name, text } = input;
    const stepper = this.#stepper;
    const { stack } = this.#ui;
    const scroll = this.#scrollFor(name);
    const event = text === undefined ? -1 : stepper.keys.indexOf(text.toLowerCase());
    this.#following = scroll === undefined;
    if (scroll !== undefined) this.#scrolled += scroll;
    else if (event >= 0) stepper.fire(event);
    else if (name === "enter" || name === "space") stepper.fire(stepper.chosen);
    else if (name === "left") stepper.choose(-1);
    else if (name === "right") stepper.choose(1);
    else if (name === "backspace") stepper.undo();
    else if (name === "ctrl+r" || input.action === "new") stepper.restart();
    else if (name === "tab") this.#asked = this.#shown === "table" ? "diagram" : "table";
    else if (input.action === "help") stack.follow(() => showHelp(stack, "machine", help));
    else if (name === "escape") this.#close();
  }

  wakeAt(): number | undefined {
    return this.#ui.notices.until;
  }

  #scrollFor(key: string): number | undefined {
    const [page, all] = [this.#pageHeight, Number.MAX_SAFE_INTEGER];
    const rows = { up: -1, down: 1, pageup: -page, pagedown: page, home: -all, end: all };
    return new Map(Object.entries(rows)).get(key);
  }

  #keys(scrolls: boolean, hasDiagram: boolean): KeyHint[] {
    const hints: (KeyHint | false)[] = [
      ["←→ Enter", "event"],
      scrolls && ["↑↓", "scroll"],
      hasDiagram && ["Tab", this.#shown === "table" ? "diagram" : "table"],
      ["Bksp", "undo"],
      ["Ctrl+R", "restart"],
    ];
    return hints.filter((hint) => hint !== false);
  }

  /** Settles which of `total` rows a page shows, and says whether any are out of sight. */
  #scroll(total: number, page: number, current: { top: number; height: number }): boolean {
    const { top, height } = current;
    const inSight = top >= this.#scrolled && top + height <= this.#scrolled + page;
    if (this.#following && !inSight) this.#scrolled = top - Math.floor((page - height) / 2);
    this.#scrolled = clamp(this.#scrolled, 0, Math.max(0, total - page));
    this.#pageHeight = page;
    return total > page;
  }

  #drawDiagram(frame: Frame, diagram: Diagram): boolean {
    const current = itemAt(diagram.boxes, this.#stepper.state);
    const scrolls = this.#scroll(diagram.height, frame.height, current);
    new DiagramPainter(frame.centred(diagram), diagram, this.#scrolled).paint(this.#stepper);
    return scrolls;
  }

  #drawTable(frame: Frame): boolean {
    const { table, state } = this.#stepper;
    const page = frame.height - this.#grid.headerHeight;
    const scrolls = this.#scroll(table.rows.length, page, { top: state, height: 1 });
    this.#grid.draw(frame, this.#scrolled);
    return scrolls;
  }
}

/** Steps through a machine, one key an event, until Esc. */
export function stepThrough(ui: UiContext, table: Table): Promise<void> {
  return ui.stack.show<void>((close) => new MachineScene(ui, table, close));
}
