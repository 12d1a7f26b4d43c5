import type { Host, Screen } from "../../../contract/screen.ts";
import { arcadeKeys, type Direction, parseDirection } from "../../../engine/grid.ts";
import type { Frame, Size } from "../../../ui/frame.ts";
import type { Input } from "../../../ui/input.ts";
import type { Line } from "../../../ui/line.ts";
import type { KeyHint } from "../../../ui/widgets.ts";
import { modeOf } from "../records.ts";
import { isInterval } from "../rules/tick.ts";
import type { Maze } from "../rules/types.ts";
import { banner, type Hold } from "./banner.ts";
import { drawEnding } from "./ending.ts";
import { Field, fieldSize } from "./field.ts";
import { beats, Pace } from "./pace.ts";
import { drawPanel, panelSize, statusLine } from "./panel.ts";

/** What the longest banner and the ending need, however small the map. */
const leastRoom = { width: 40, height: 11 };
const panelGap = 2;

export class MazeScreen implements Screen<Maze> {
  readonly #host: Host<Maze>;
  readonly #field: Field;
  readonly #pace: Pace;
  readonly #best: number | undefined;
  #hold: Hold | undefined;
  /** The latest direction pressed since the last tick. */
  #turn: Direction | undefined;

  constructor(host: Host<Maze>) {
    this.#host = host;
    this.#field = new Field(host);
    this.#pace = new Pace(host.options);
    this.#best = host.options.demo ? undefined : host.best(modeOf(host.options));
    if (host.replaying) return;
    if (host.computerToMove) this.#pace.count(host.now(), beats.ready);
    else this.#hold = host.view.tick === 0 ? "start" : "pause";
  }

  minimum(): Size {
    const { width, height } = fieldSize(this.#host.view);
    return {
      width: Math.max(width, leastRoom.width),
      height: Math.max(height, leastRoom.height),
    };
  }

  draw(body: Frame): void {
    const host = this.#host;
    // A column of margin on either side of the maze, where there is room.
    const width = this.minimum().width + 2;
    const withPanel = width + panelGap + panelSize.width;
    const panelled = body.width >= withPanel && body.height >= panelSize.height;
    const whole = body.centred({ width: panelled ? withPanel : width, height: body.height });
    const column = whole.region({ x: 0, y: 0, width, height: whole.height });
    const maze = column.centred({ width, height: fieldSize(host.view).height + 1 });

    const { beatsLeft } = this.#pace;
    this.#field.draw(maze, beatsLeft % 4 >= 2);
    // With no row to spare, the banner lies over the bottom wall.
    maze.writeCentred(maze.height - 1, banner(host, this.#hold, beatsLeft));
    if (panelled) {
      const side = whole.region({ ...panelSize, x: width + panelGap, y: 0, height: body.height });
      drawPanel(side.centred(panelSize), host, this.#best);
    }
    if (host.result) drawEnding(column, host, host.result);
  }

  status(): Line {
    return statusLine(this.#host.view);
  }

  keys(): readonly KeyHint[] {
    const { result, options } = this.#host;
    const pause: KeyHint = ["p", this.#hold === "pause" ? "go on" : "pause"];
    if (options.demo) return [["Tab", "play it yourself"], result ? ["Enter", "again"] : pause];
    if (result) return [["Enter", "play again"]];
    if (!options.steps) return [["←↑↓→ ijkl wasd", "steer"], pause];
    return [
      ["←↑↓→ ijkl wasd", "step"],
      ["Space", "carry on"],
    ];
  }

  input(input: Input): void {
    if (input.kind !== "key") return;
    const host = this.#host;
    if (host.options.demo && input.name === "tab") host.next({ demo: false });
    else if (!host.result) this.#press(input.name.toLowerCase());
  }

  wakeAt(): number | undefined {
    return this.#pace.due;
  }

  wake(): void {
    const host = this.#host;
    const now = host.now();
    const waiting = this.#pace.beatsLeft - 1;
    if (waiting === 0) this.#tick();
    if (host.result) this.#pace.stop();
    else this.#pace.count(now, waiting || beats[host.view.phase]);
  }

  /** Play goes on only at a key, so that the player has time to look. A demo needs none. */
  paused(): void {
    if (this.#pace.due !== undefined && !this.#host.options.demo) this.#pause();
  }

  #press(key: string): void {
    if (key === "p" && this.#hold !== "pause") {
      this.#pause();
      this.#host.save();
      return;
    }
    const direction = parseDirection(key, arcadeKeys);
    if (!direction && !["p", "space", "enter"].includes(key)) return;
    const held = this.#hold !== undefined;
    this.#hold = undefined;
    this.#turn = direction ?? this.#turn;
    if (!this.#host.options.steps) {
      if (held) this.#pace.count(this.#host.now(), 1);
    } else if (key !== "p") {
      this.#tick();
    }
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
  }
}
