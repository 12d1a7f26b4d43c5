import type { Stepper } from "../../app/stepper.ts";
import { clamp } from "../../engine/numbers.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { ArcPainter } from "./arc-painter.ts";
import type { Diagram } from "./diagrams.ts";
import { Grid } from "./grid.ts";
import { StackPainter } from "./stack-painter.ts";

interface Rows {
  readonly top: number;
  readonly height: number;
}

/** The machine itself, as a diagram or a table, scrolled if it is taller than its frame. */
export class Picture {
  /** Whether some of it was out of sight when it was last drawn. */
  scrolls = false;
  readonly #stepper: Stepper;
  #grid: Grid | undefined;
  #scrolled = 0;
  #pageHeight = 1;
  /** Whether the current state is kept in sight, as it is unless the user has scrolled away. */
  #following = true;

  constructor(stepper: Stepper) {
    this.#stepper = stepper;
  }

  /** Scrolls if the key is one that does, and says so. */
  press(key: string): boolean {
    const [page, all] = [this.#pageHeight, Number.MAX_SAFE_INTEGER];
    const keys = { up: -1, down: 1, pageup: -page, pagedown: page, home: -all, end: all };
    const rows = new Map(Object.entries(keys)).get(key);
    this.#following = rows === undefined;
    this.#scrolled += rows ?? 0;
    return rows !== undefined;
  }

  draw(frame: Frame, diagram: Diagram | undefined): void {
    const stepper = this.#stepper;
    const [state] = stepper.live;
    this.scrolls = false;
    if (diagram?.kind === "arcs") {
      new ArcPainter(frame.centred(diagram), diagram, stepper).paint();
    } else if (diagram) {
      this.#scroll(diagram.height, frame.height, diagram.boxes[state ?? -1]);
      new StackPainter(frame.centred(diagram), diagram, this.#scrolled).paint(stepper);
    } else {
      this.#grid ??= new Grid(stepper);
      const current = state === undefined ? undefined : { top: state, height: 1 };
      this.#scroll(stepper.table.rows.length, frame.height - this.#grid.headerHeight, current);
      this.#grid.draw(frame, this.#scrolled);
    }
  }

  /** Settles which of `total` rows a page shows. */
  #scroll(total: number, page: number, current: Rows | undefined): void {
    if (current && this.#following) {
      const { top, height } = current;
      const inSight = top >= this.#scrolled && top + height <= this.#scrolled + page;
      if (!inSight) this.#scrolled = top - Math.floor((page - height) / 2);
    }
    this.#scrolled = clamp(this.#scrolled, 0, Math.max(0, total - page));
    this.#pageHeight = page;
    this.scrolls = total > page;
  }
}
