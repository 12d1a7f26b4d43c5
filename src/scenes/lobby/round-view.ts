import type { Screen } from "../../contract/screen.ts";
import type { Point } from "../../engine/grid.ts";
import { clamp } from "../../engine/numbers.ts";
import type { GameTypes } from "../../engine/rules.ts";
import type { Change, JoinedRound } from "../../rooms/joined-round.ts";
import type { RoomClient } from "../../rooms/room-client.ts";
import type { Frame, Size } from "../../ui/frame.ts";
import type { Input } from "../../ui/input.ts";
import { type Line, span } from "../../ui/line.ts";
import { Style } from "../../ui/style.ts";
import type { KeyHint } from "../../ui/widgets.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { drawLanes, lanesOf } from "./lanes.ts";
import { RoomHost } from "./room-host.ts";

const sideWidth = 32;
/** The rows that a text to type keeps, however many lanes there are. */
const rowsForText = 13;

/** A round under way: the game's own screen with the others' lanes, or the lanes alone. */
export class RoundView {
  readonly round: JoinedRound;
  readonly #client: RoomClient;
  readonly #screen: Screen<GameTypes> | undefined;
  #origin: Point = { x: 0, y: 0 };
  /** The host's answer to the last move, if it was a refusal. */
  #refusal: string | undefined;

  constructor(ui: UiContext, client: RoomClient, round: JoinedRound) {
    const { game, rules } = round.roomGame;
    this.round = round;
    this.#client = client;
    const hasScreen = round.view !== undefined && (round.seated || rules.table);
    this.#screen = hasScreen ? game.screen(new RoomHost(ui, client, round)) : undefined;
    this.#screen?.happened?.([]);
  }

  /** The game's screen, unless this member has only the others left to watch. */
  get #shown(): Screen<GameTypes> | undefined {
    return this.round.isFinished ? undefined : this.#screen;
  }

  get mouse(): boolean {
    return this.#shown?.mouse === true;
  }

  minimum(): Size | undefined {
    return this.#shown?.minimum();
  }

  status(): Line | undefined {
    if (this.#refusal !== undefined) return span(this.#refusal, Style.warning | Style.bold);
    if (!this.round.seated) return span("watching", Style.muted);
    const isMyTurn = this.round.roomGame.rules.table && this.round.toMove;
    return isMyTurn
      ? span(" Your turn ", Style.good | Style.inverse | Style.bold)
      : this.#shown?.status?.();
  }

  keys(): readonly KeyHint[] {
    return (this.round.seated && this.#shown?.keys()) || [];
  }

  changed({ events, error }: Change): void {
    this.#refusal = error;
    if (error === undefined && !this.round.isFinished) this.#screen?.happened?.(events);
  }

  draw(body: Frame): void {
    const lanes = lanesOf(this.#client);
    const screen = this.#shown;
    const { width, height } = body;
    if (!screen) {
      const remark = this.round.seated ? "Done. Waiting for the others." : "";
      body.writeCentred(height - 1, remark, Style.muted);
      drawLanes(body.region({ x: 1, y: 1, width: width - 2, height: height - 3 }), lanes);
      return;
    }
    const least = screen.minimum();
    const isBeside =
      lanes.length > 0 &&
      this.round.roomGame.rules.play.kind === "secret" &&
      width >= least.width + sideWidth;
    const spare = clamp(height - Math.max(least.height, rowsForText), 0, Math.floor(height / 2));
    const rows = isBeside || lanes.length === 0 ? 0 : Math.min(lanes.length + 1, spare);
    const side = isBeside ? Math.max(sideWidth, Math.floor(width / 4)) : 0;
    const game = body.region({ x: 0, y: rows, width: width - side, height: height - rows });
    if (isBeside) {
      const column = body.region({ x: width - side, y: 0, width: side - 1, height });
      drawLanes(
        column.centred({ width: side, height: Math.min(height, lanes.length * 2) }),
        lanes,
        1,
      );
    } else {
      const top = body.region({
        x: 0,
        y: rows > 2 ? 1 : 0,
        width,
        height: rows > 2 ? rows - 1 : rows,
      });
      drawLanes(top.centred({ width: Math.min(width - 2, 120), height: top.height }), lanes, 1);
    }
    this.#origin = game.origin;
    screen.draw(game);
  }

  input(input: Input): void {
    if (!this.round.seated) return;
    const { x, y } = this.#origin;
    this.#shown?.input(
      input.kind === "click" ? { ...input, x: input.x - x, y: input.y - y } : input,
    );
  }

  /** Milliseconds until the screen's next wake-up. */
  get wakeIn(): number | undefined {
    const due = this.#shown?.wakeAt?.();
    return due === undefined ? undefined : due - this.round.now();
  }

  wake(): void {
    if ((this.wakeIn ?? Infinity) <= 0) this.#shown?.wake?.();
  }
}
