import type { RoomClient } from "../../rooms/room-client.ts";
import { Frame } from "../../ui/terminal/frame.ts";
import { drawLanes, lanesOf, type NamedLane } from "./lanes.ts";

/** The lanes, drawn once for each change, so that a player's own keys do not pay for them. */
export class LanePanel {
  readonly #client: RoomClient;
  #lanes: readonly NamedLane[] | undefined;
  #picture: Frame | undefined;

  constructor(client: RoomClient) {
    this.#client = client;
  }

  get lanes(): readonly NamedLane[] {
    this.#lanes ??= lanesOf(this.#client);
    return this.#lanes;
  }

  changed(): void {
    this.#lanes = undefined;
    this.#picture = undefined;
  }

  draw(frame: Frame, mostColumns?: number): void {
    const { width, height, origin, cells } = frame;
    if (this.#picture?.width !== width || this.#picture.height !== height) {
      this.#picture = Frame.blank(frame, frame.ascii, frame.coloured);
      drawLanes(this.#picture, this.lanes, mostColumns);
    }
    const { glyphs, styles } = this.#picture.cells;
    for (let y = 0; y < height; y++) {
      const start = (origin.y + y) * cells.width + origin.x;
      cells.styles.set(styles.subarray(y * width, (y + 1) * width), start);
      for (let x = 0; x < width; x++) cells.glyphs[start + x] = glyphs[y * width + x] ?? " ";
    }
  }
}
