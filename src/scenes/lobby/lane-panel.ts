import type { NamedLane } from "../../app/lobby/lanes.ts";
import { Frame } from "../../ui/terminal/frame.ts";
import { drawLanes } from "./lanes.ts";

/** The lanes, drawn once for each change, so that a player's own keys do not pay for them. */
export class LanePanel {
  #lanes: readonly NamedLane[] | undefined;
  #picture: Frame | undefined;

  draw(frame: Frame, lanes: readonly NamedLane[], mostColumns?: number): void {
    const { width, height, origin, cells } = frame;
    if (
      lanes !== this.#lanes ||
      this.#picture?.width !== width ||
      this.#picture.height !== height
    ) {
      this.#lanes = lanes;
      this.#picture = Frame.blank(frame, frame.ascii, frame.coloured);
      drawLanes(this.#picture, lanes, mostColumns);
    }
    const { glyphs, styles } = this.#picture.cells;
    for (let y = 0; y < height; y++) {
      const start = (origin.y + y) * cells.width + origin.x;
      cells.styles.set(styles.subarray(y * width, (y + 1) * width), start);
      for (let x = 0; x < width; x++) cells.glyphs[start + x] = glyphs[y * width + x] ?? " ";
    }
  }
}
