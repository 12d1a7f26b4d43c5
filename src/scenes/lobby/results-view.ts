import { clamp } from "../../engine/numbers.ts";
import type { KeptResult } from "../../rooms/keep-result.ts";
import { podiumTime } from "../../rooms/limits.ts";
import type { Message } from "../../rooms/messages.ts";
import type { RoomClient } from "../../rooms/room-client.ts";
import { Confetti } from "../../ui/terminal/confetti.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import type { Screen, TerminalView } from "../../ui/terminal/game-view.ts";
import { type Line, span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import type { KeyHint } from "../../ui/terminal/widgets.ts";
import { isAnimated, type UiContext } from "../stack/ui-context.ts";
import { drawPodium } from "./podium.ts";
import { finishedHost } from "./room-host.ts";

/** How long hands go on typing after a round has ended. */
const settleMilliseconds = 1200;

/** After a round: the podium, or at the press of Tab the player's own finished game. */
export class ResultsView {
  readonly round: number;
  readonly #ui: UiContext;
  readonly #client: RoomClient;
  readonly #view: TerminalView | undefined;
  readonly #confetti: Confetti;
  readonly #since: number;
  #scrolled: number;
  #hidden = 0;
  #ownGame: Screen | undefined;

  constructor(
    ui: UiContext,
    client: RoomClient,
    { round, standings }: Message<"room">,
    view?: TerminalView,
  ) {
    const { clock } = ui.stack;
    this.round = round;
    this.#ui = ui;
    this.#view = view;
    this.#client = client;
    this.#since = clock.now();
    this.#scrolled = standings.findIndex(({ name }) => name === client.me?.name) - 3;
    this.#confetti = new Confetti({ animated: isAnimated(ui), now: () => clock.now() });
    if (standings.some(({ points }) => points > 0)) this.#confetti.start();
  }

  /** Whether a key is now meant for this page, and not for the round before it. */
  get hasSettled(): boolean {
    return this.#ui.stack.clock.now() > this.#since + settleMilliseconds;
  }

  /** When the podium will have stood for long enough, by `Clock.now`. */
  get seenAt(): number {
    return this.#since + podiumTime;
  }

  minimum(): Size | undefined {
    return this.#ownGame?.minimum();
  }

  status(): Line | undefined {
    const standing = this.#kept?.standing;
    return standing?.kind === "best" ? span(standing.text, Style.good | Style.bold) : undefined;
  }

  keys(): KeyHint[] {
    if (this.#ownGame) return [["Tab", "podium"]];
    const own: KeyHint[] = this.#kept ? [["Tab", "your game"]] : [];
    return this.#hidden > 0 ? [...own, ["↑↓", "scroll"]] : own;
  }

  draw(body: Frame, room: Message<"room">): void {
    if (this.#ownGame) {
      this.#ownGame.draw(body);
      return;
    }
    const hidden = drawPodium(body, room, this.#client.me?.name, this.#scrolled);
    // The footer, which has been drawn already, says whether the standings scroll.
    if (hidden !== this.#hidden) this.#ui.stack.repaint();
    this.#hidden = hidden;
    this.#confetti.draw(body);
  }

  /** Whether the key was one of this page's. */
  press(key: string): boolean {
    const kept = this.#kept;
    if (key === "up" || key === "down")
      this.#scrolled = clamp(this.#scrolled, 0, this.#hidden) + (key === "up" ? -1 : 1);
    else if (key === "tab" && kept && !this.#ownGame) this.#ownGame = this.#screenOf(kept);
    else if (key === "tab") this.#ownGame = undefined;
    else return false;
    return true;
  }

  wakeAt(): number | undefined {
    return this.#confetti.wakeAt();
  }

  #screenOf(kept: KeptResult): Screen | undefined {
    const game = kept.roomGame.game.controller(finishedHost(this.#ui, kept));
    return this.#view?.screen(game, { animated: false, art: this.#ui.art, now: () => 0 });
  }

  get #kept(): KeptResult | undefined {
    const { kept } = this.#client;
    return kept?.round === this.round ? kept : undefined;
  }
}
