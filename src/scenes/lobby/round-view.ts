import type { RoundStatus, SharedRound } from "../../app/lobby/shared-round.ts";
import type { Point } from "../../engine/grid.ts";
import { clamp } from "../../engine/numbers.ts";
import type { Clock } from "../../session/clock.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import type { Screen, TerminalView } from "../../ui/terminal/game-view.ts";
import type { Input } from "../../ui/terminal/input.ts";
import { type Line, span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import type { KeyHint } from "../../ui/terminal/widgets.ts";
import { isAnimated, type UiContext } from "../stack/ui-context.ts";
import { LanePanel } from "./lane-panel.ts";

const sideWidth = 32;
/** The rows that a text to type keeps, however many lanes there are. */
const rowsForText = 13;

const statusStyles: Record<RoundStatus["kind"], Style> = {
  refused: Style.warning | Style.bold,
  watching: Style.muted,
  done: Style.good | Style.bold,
  turn: Style.good | Style.inverse | Style.bold,
};

/** A round under way: the game's own screen with the others' lanes, or the lanes alone. */
export class RoundView {
  readonly round: SharedRound;
  readonly #lanePanel = new LanePanel();
  readonly #screen: Screen | undefined;
  readonly #clock: Clock;
  #origin: Point = { x: 0, y: 0 };

  constructor(ui: UiContext, round: SharedRound, view: TerminalView) {
    this.round = round;
    this.#clock = ui.stack.clock;
    const drawing = { animated: isAnimated(ui), art: ui.art, now: () => round.now() };
    this.#screen = round.board && view.screen(round.board, drawing);
    round.listen((events) => this.#screen?.happened?.(events));
  }

  get mouse(): boolean {
    return this.#screen?.mouse === true;
  }

  minimum(): Size | undefined {
    return this.#screen?.minimum();
  }

  status(): Line | undefined {
    const { status } = this.round;
    if (!status) return this.#screen?.status?.();
    return span(
      status.kind === "turn" ? ` ${status.text} ` : status.text,
      statusStyles[status.kind],
    );
  }

  keys(): readonly KeyHint[] {
    return (this.round.takesInput && this.#screen?.keys()) || [];
  }

  draw(body: Frame): void {
    const lanePanel = this.#lanePanel;
    const { lanes, isWide } = this.round;
    const screen = this.#screen;
    const { width, height } = body;
    if (!screen) {
      lanePanel.draw(body.region({ x: 1, y: 1, width: width - 2, height: height - 2 }), lanes);
      return;
    }
    const least = screen.minimum();
    const isBeside = lanes.length > 0 && !isWide && width >= least.width + sideWidth;
    const spare = clamp(height - Math.max(least.height, rowsForText), 0, Math.floor(height / 2));
    const rows = isBeside || lanes.length === 0 ? 0 : Math.min(lanes.length + 2, spare);
    const side = isBeside ? Math.max(sideWidth, Math.floor(width / 4)) : 0;
    const game = body.region({ x: 0, y: rows, width: width - side, height: height - rows });
    if (isBeside) {
      const column = body.region({ x: width - side, y: 0, width: side - 1, height });
      lanePanel.draw(
        column.centred({ width: side, height: Math.min(height, lanes.length * 2) }),
        lanes,
        1,
      );
    } else {
      // A blank row stands above and below the lanes, if that leaves room for three.
      const margin = rows >= Math.min(lanes.length, 3) + 2 ? 1 : 0;
      const top = body.region({ x: 0, y: margin, width, height: rows - 2 * margin });
      lanePanel.draw(
        top.centred({ width: Math.min(width - 2, 120), height: top.height }),
        lanes,
        1,
      );
    }
    this.#origin = game.origin;
    screen.draw(game);
  }

  input(input: Input): void {
    if (!this.round.takesInput) return;
    const { x, y } = this.#origin;
    this.#screen?.input(
      input.kind === "click" ? { ...input, x: input.x - x, y: input.y - y } : input,
      this.round.now() - (input.at === undefined ? 0 : this.#clock.now() - input.at),
    );
  }

  /** When an animation's next picture is due, by `Clock.now`. */
  wakeAt(): number | undefined {
    const due = this.#screen?.redrawAt?.();
    return due === undefined ? undefined : this.#clock.now() + due - this.round.now();
  }
}
