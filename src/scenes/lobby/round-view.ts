import type { GameController } from "../../contract/controller.ts";
import type { Point } from "../../engine/grid.ts";
import { clamp } from "../../engine/numbers.ts";
import type { GameTypes } from "../../engine/rules.ts";
import type { Change, JoinedRound } from "../../rooms/joined-round.ts";
import type { RoomClient } from "../../rooms/room-client.ts";
import type { Clock } from "../../session/clock.ts";
import { earliest } from "../../ui/terminal/animation.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import type { Screen, TerminalView } from "../../ui/terminal/game-view.ts";
import type { Input } from "../../ui/terminal/input.ts";
import { type Line, span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import type { KeyHint } from "../../ui/terminal/widgets.ts";
import { isAnimated, type UiContext } from "../stack/ui-context.ts";
import { LanePanel } from "./lane-panel.ts";
import { RoomHost } from "./room-host.ts";

const sideWidth = 32;
/** The rows that a text to type keeps, however many lanes there are. */
const rowsForText = 13;

/** A round under way: the game's own screen with the others' lanes, or the lanes alone. */
export class RoundView {
  readonly round: JoinedRound;
  readonly lanePanel: LanePanel;
  readonly #game: GameController<GameTypes> | undefined;
  readonly #screen: Screen | undefined;
  readonly #clock: Clock;
  #origin: Point = { x: 0, y: 0 };
  /** The host's answer to the last move, if it was a refusal. */
  #refusal: string | undefined;

  constructor(ui: UiContext, client: RoomClient, round: JoinedRound, view?: TerminalView) {
    const { game, rules } = round.roomGame;
    this.round = round;
    this.#clock = ui.stack.clock;
    this.lanePanel = new LanePanel(client);
    const hasScreen = round.view !== undefined && (round.seated || rules.table);
    const host = new RoomHost(ui, round, (move) => client.play(move));
    const drawing = { animated: isAnimated(ui), art: ui.art, now: () => round.now() };
    this.#game = hasScreen ? game.controller(host) : undefined;
    this.#screen = this.#game && view?.screen(this.#game, drawing);
    this.#game?.happened?.([]);
  }

  get mouse(): boolean {
    return this.#screen?.mouse === true;
  }

  minimum(): Size | undefined {
    return this.#screen?.minimum();
  }

  status(): Line | undefined {
    if (this.#refusal !== undefined) return span(this.#refusal, Style.warning | Style.bold);
    if (!this.round.seated) return span("watching", Style.muted);
    if (this.round.isFinished) return span(this.#waitingFor(), Style.good | Style.bold);
    const isMyTurn = this.round.roomGame.rules.table && this.round.toMove;
    return isMyTurn
      ? span(" Your turn ", Style.good | Style.inverse | Style.bold)
      : this.#screen?.status?.();
  }

  keys(): readonly KeyHint[] {
    return (this.#takesKeys && this.#screen?.keys()) || [];
  }

  changed({ events, error }: Change): void {
    this.#refusal = error;
    if (error !== undefined) return;
    this.#game?.happened?.(events);
    this.#screen?.happened?.(events);
  }

  draw(body: Frame): void {
    const { lanePanel } = this;
    const { lanes } = lanePanel;
    const screen = this.#screen;
    const { width, height } = body;
    if (!screen) {
      lanePanel.draw(body.region({ x: 1, y: 1, width: width - 2, height: height - 2 }));
      return;
    }
    const least = screen.minimum();
    const isBeside =
      lanes.length > 0 &&
      this.round.roomGame.rules.play.kind === "secret" &&
      width >= least.width + sideWidth;
    const spare = clamp(height - Math.max(least.height, rowsForText), 0, Math.floor(height / 2));
    const rows = isBeside || lanes.length === 0 ? 0 : Math.min(lanes.length + 2, spare);
    const side = isBeside ? Math.max(sideWidth, Math.floor(width / 4)) : 0;
    const game = body.region({ x: 0, y: rows, width: width - side, height: height - rows });
    if (isBeside) {
      const column = body.region({ x: width - side, y: 0, width: side - 1, height });
      lanePanel.draw(
        column.centred({ width: side, height: Math.min(height, lanes.length * 2) }),
        1,
      );
    } else {
      // A blank row stands above and below the lanes, if that leaves room for three.
      const margin = rows >= Math.min(lanes.length, 3) + 2 ? 1 : 0;
      const top = body.region({ x: 0, y: margin, width, height: rows - 2 * margin });
      lanePanel.draw(top.centred({ width: Math.min(width - 2, 120), height: top.height }), 1);
    }
    this.#origin = game.origin;
    screen.draw(game);
  }

  input(input: Input): void {
    if (!this.#takesKeys) return;
    const { x, y } = this.#origin;
    this.#screen?.input(
      input.kind === "click" ? { ...input, x: input.x - x, y: input.y - y } : input,
      this.round.now() - (input.at === undefined ? 0 : this.#clock.now() - input.at),
    );
  }

  /** Milliseconds until the screen's next wake-up. */
  get wakeIn(): number | undefined {
    const due = earliest(this.#game?.wakeAt?.(), this.#screen?.redrawAt?.());
    return due === undefined ? undefined : due - this.round.now();
  }

  wake(): void {
    const now = this.round.now();
    if (now >= (this.#game?.wakeAt?.() ?? Infinity)) this.#game?.wake?.(now);
  }

  get #takesKeys(): boolean {
    return this.round.seated && !this.round.isFinished;
  }

  #waitingFor(): string {
    const others = this.lanePanel.lanes.filter(({ over, isMine }) => !over && !isMine);
    if (others.length === 0) return "Done";
    return `Done. Waiting for ${others.length === 1 ? others[0]?.name : `${others.length} others`}`;
  }
}
