import type { Lobby } from "../../app/lobby/controller.ts";
import type { Podium, Stage } from "../../app/lobby/model.ts";
import { clamp } from "../../engine/numbers.ts";
import { Confetti } from "../../ui/terminal/confetti.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import type { Screen, TerminalView } from "../../ui/terminal/game-view.ts";
import { type Line, span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import type { KeyHint } from "../../ui/terminal/widgets.ts";
import { isAnimated, type UiContext } from "../stack/ui-context.ts";
import { drawPodium } from "./podium.ts";

type PodiumStage = Extract<Stage, { kind: "podium" }>;

/** After a round: the podium, or at the press of Tab the player's own finished game. */
export class ResultsView {
  readonly #ui: UiContext;
  readonly #lobby: Lobby;
  readonly #view: TerminalView;
  readonly #confetti: Confetti;
  #stage: PodiumStage;
  #scrolled: number;
  #hidden = 0;
  #ownGame: Screen | undefined;

  constructor(ui: UiContext, lobby: Lobby, stage: PodiumStage, view: TerminalView) {
    const { standings } = stage.room;
    this.#ui = ui;
    this.#lobby = lobby;
    this.#view = view;
    this.#stage = stage;
    this.#scrolled = standings.findIndex(({ name }) => name === lobby.model().me?.name) - 3;
    this.#confetti = new Confetti({ animated: isAnimated(ui), now: () => ui.stack.clock.now() });
    if (standings.some(({ isPlaced }) => isPlaced)) this.#confetti.start();
  }

  get round(): number {
    return this.#stage.room.round;
  }

  follow(stage: PodiumStage): void {
    if (stage.ownBoard !== this.#stage.ownBoard) this.#ownGame = this.#screenOf(stage);
    this.#stage = stage;
  }

  minimum(): Size | undefined {
    return this.#ownGame?.minimum();
  }

  status(): Line | undefined {
    const standing = this.#stage.kept?.standing;
    return standing?.kind === "best" ? span(standing.text, Style.good | Style.bold) : undefined;
  }

  keys(): KeyHint[] {
    if (this.#ownGame) return [["Tab", "podium"]];
    const own: KeyHint[] = this.#stage.kept ? [["Tab", "your game"]] : [];
    return this.#hidden > 0 ? [...own, ["↑↓", "scroll"]] : own;
  }

  draw(body: Frame): void {
    if (this.#ownGame) {
      this.#ownGame.draw(body);
      return;
    }
    const hidden = drawPodium(body, this.#stage.room, this.#lobby.model().me?.name, this.#scrolled);
    // The footer, which has been drawn already, says whether the standings scroll.
    if (hidden !== this.#hidden) this.#ui.stack.repaint();
    this.#hidden = hidden;
    this.#confetti.draw(body);
  }

  /** Whether the key was one of this page's. */
  press(key: string): boolean {
    if (key === "up" || key === "down")
      this.#scrolled = clamp(this.#scrolled, 0, this.#hidden) + (key === "up" ? -1 : 1);
    else if (key === "tab") this.#lobby.send({ type: "own-board", shown: !this.#ownGame });
    else return false;
    return true;
  }

  wakeAt(): number | undefined {
    return this.#confetti.wakeAt();
  }

  #screenOf({ ownBoard }: Podium): Screen | undefined {
    return (
      ownBoard && this.#view.screen(ownBoard, { animated: false, art: this.#ui.art, now: () => 0 })
    );
  }
}
