import type { Host, Screen } from "../../contract/screen.ts";
import { arcadeKeys, type Direction, parseDirection } from "../../engine/grid.ts";
import type { Frame, Size } from "../../ui/frame.ts";
import type { Input } from "../../ui/input.ts";
import type { Line } from "../../ui/line.ts";
import type { KeyHint } from "../../ui/widgets.ts";
import { banner, bannerRoom, drawEnding, type Hold } from "./banner.ts";
import { Field, fieldSize } from "./field.ts";
import { beats, Pace } from "./pace.ts";
import { drawPanel, panelSize, statusLine } from "./panel.ts";
import { isInterval } from "./tick.ts";
import type { Maze } from "./types.ts";

const panelGap = 2;

export class MazeScreen implements Screen<Maze> {
  readonly #host: Host<Maze>;
  readonly #field: Field;
  readonly #pace: Pace;
  #hold: Hold | undefined;
  /** The latest direction pressed since the last tick. */
  #turn: Direction | undefined;

  constructor(host: Host<Maze>) {
    this.#host = host;
    this.#field = new Field(host);
    this.#pace = new Pace(host.options);
    if (host.replaying) return;
    if (host.computerToMove) this.#pace.start(host.now(), beats.ready);
    else if (host.view.tick === 0) this.#hold = "start";
    else if (!this.#stepping) this.#hold = "pause";
  }

  minimum(): Size {
    const { width, height } = fieldSize(this.#host.view);
    return {
      width: Math.max(width, bannerRoom.width),
      height: Math.max(height, bannerRoom.height),
    };
  }

  draw(body: Frame): void {
    const { view, options, result } = this.#host;
    const { width } = this.minimum();
    const panelled = body.width >= width + panelGap + panelSize.width + 2;
    const beside = panelled && body.height >= panelSize.height;
    const whole = body.centred({
      width: width + 2 + (beside ? panelGap + panelSize.width : 0),
      height: body.height,
    });
    const column = whole.region({ x: 0, y: 0, width: width + 2, height: whole.height });
    const { height } = fieldSize(view);
    const maze = column.centred({ width: column.width, height: height + 1 });
    this.#field.draw(maze);
    // In a window with no row to spare, the banner lies over the bottom wall.
    maze.writeCentred(maze.height - 1, banner(this.#host, this.#hold));
    if (beside) {
      const side = {
        x: column.width + panelGap,
        y: 0,
        width: panelSize.width,
        height: body.height,
      };
      drawPanel(whole.region(side).centred(panelSize), options, view);
    }
    if (result) drawEnding(column, this.#host, result);
  }

  status(): Line {
    return statusLine(this.#host.view);
  }

  keys(): readonly KeyHint[] {
    const { result, computerToMove } = this.#host;
    if (result) return [["Enter", "play again"]];
    if (computerToMove) return [["p", "pause the demo"]];
    if (this.#stepping) {
      return [
        ["←↑↓→ ijkl wasd", "step"],
        ["Space", "carry on"],
      ];
    }
    return [
      ["←↑↓→ ijkl wasd", "steer"],
      ["p", "pause"],
    ];
  }

  input(input: Input): void {
    if (input.kind !== "key" || this.#host.result) return;
    const direction = parseDirection(input.name, arcadeKeys);
    if (direction) this.#turn = direction;
    if (this.#stepping) {
      if (direction || input.name === "space" || input.name === "enter") this.#tick();
    } else if (input.name.toLowerCase() === "p" && this.#hold !== "pause") {
      this.#pause();
    } else if (this.#hold) {
      this.#hold = undefined;
      this.#pace.start(this.#host.now(), 1);
    }
  }

  wakeAt(): number | undefined {
    return this.#pace.due;
  }

  wake(): void {
    const host = this.#host;
    this.#tick();
    if (host.result) this.#pace.stop();
    else this.#pace.advance(host.now(), beats[host.view.phase]);
  }

  paused(): void {
    if (this.#pace.due !== undefined) this.#pause();
  }

  get #stepping(): boolean {
    return this.#host.options.steps === true && !this.#host.computerToMove;
  }

  #pause(): void {
    this.#hold = "pause";
    this.#pace.stop();
  }

  #tick(): void {
    const host = this.#host;
    if (host.computerToMove) host.playComputer();
    // A key pressed in the last moment of one life must not steer the next.
    else host.play(isInterval(host.view.phase) ? "ready" : (this.#turn ?? "wait"));
    this.#turn = undefined;
    this.#hold = undefined;
  }
}
