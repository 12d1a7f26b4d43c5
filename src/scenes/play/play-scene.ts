import { Driver } from "../../app/driver.ts";
import {
  gameControls,
  type Leaving,
  RoundController,
  type RoundDriver,
} from "../../app/play/round-controller.ts";
import { settleMilliseconds } from "../../contract/controller.ts";
import type { Point } from "../../engine/grid.ts";
import type { GameEvent } from "../../engine/rules.ts";
import type { ActiveMatch } from "../../session/active-match.ts";
import type { Session } from "../../session/session.ts";
import { earliest } from "../../ui/terminal/animation.ts";
import { Confetti } from "../../ui/terminal/confetti.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import type { Drawing, Screen, TerminalView } from "../../ui/terminal/game-view.ts";
import { type Input, type Key, keyNamed } from "../../ui/terminal/input.ts";
import { type Line, span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import type { KeyHint } from "../../ui/terminal/widgets.ts";
import { drawChrome, withChrome } from "../common/chrome.ts";
import type { Scene } from "../stack/scene-stack.ts";
import { isAnimated, type UiContext } from "../stack/ui-context.ts";
import { drawBoard, widthMissedByInspector } from "./board.ts";
import { dialogsOver } from "./dialogs.ts";
import { type PauseAction, showGameHelp, showPauseMenu } from "./pause.ts";

const standingStyles = {
  best: Style.good | Style.inverse | Style.bold,
  unranked: Style.warning,
  behind: Style.muted,
};

export interface ShownRound {
  readonly session: Session;
  readonly view: TerminalView;
  readonly play: ActiveMatch;
}

/** One round in full screen: the game's own screen inside the keys and chrome that all share. */
export class PlayScene implements Scene {
  readonly #ui: UiContext;
  readonly #session: Session;
  readonly #play: ActiveMatch;
  readonly #view: TerminalView;
  readonly #driver: RoundDriver;
  readonly #screen: Screen;
  readonly #confetti: Confetti;
  #origin: Point = { x: 0, y: 0 };
  #endedAt = -Infinity;
  #lastTypedAt = -Infinity;

  constructor(
    ui: UiContext,
    { session, view, play }: ShownRound,
    close: (leaving: Leaving) => void,
  ) {
    const clock = ui.stack.repaintingClock;
    const parts = {
      game: session.game,
      flags: session.flags,
      play,
      clock,
      dialogs: dialogsOver(ui, play.game),
      leave: close,
      happened: (events: readonly GameEvent[]) => this.#happened(events),
    };
    const driver: RoundDriver = new Driver(clock, (driving) => new RoundController(parts, driving));
    const drawing: Drawing = {
      get animated() {
        return isAnimated(ui);
      },
      art: ui.art,
      now: () => driver.now(),
    };
    this.#ui = ui;
    this.#session = session;
    this.#play = play;
    this.#view = view;
    this.#driver = driver;
    this.#confetti = new Confetti(drawing);
    this.#screen = view.screen(gameControls(driver), drawing);
  }

  get mouse(): boolean {
    return this.#screen.mouse === true;
  }

  minimum(): Size {
    return withChrome(this.#screen.minimum());
  }

  draw(frame: Frame): void {
    const { match, game: title } = this.#play;
    const { stack, inspecting, notices } = this.#ui;
    const board = { game: this.#session.game, match, screen: this.#screen, inspecting };
    const needed = widthMissedByInspector(board, frame.width);
    const lastKeys: KeyHint[] = [...stack.hintFor("help"), ["Esc", "menu"]];
    const body = drawChrome(frame, {
      title,
      player: this.#session.context.shownPlayer,
      subtitle: this.#subtitle(),
      status: this.#status(),
      keys: stack.ownHints(this.#keys()),
      lastKeys,
      notice: needed
        ? `The inspector needs ${needed} columns here. ${stack.display.shortcuts.inspect?.label} closes it.`
        : notices.current(),
    });
    this.#origin = drawBoard(body, board);
    this.#confetti.draw(body);
  }

  input(input: Input): void {
    const { x, y } = this.#origin;
    if (input.kind === "key") this.#press(input);
    else this.#pass(input.kind === "click" ? { ...input, x: input.x - x, y: input.y - y } : input);
  }

  wakeAt(): number | undefined {
    const due = earliest(this.#screen.redrawAt?.(), this.#confetti.wakeAt());
    return earliest(due === undefined ? due : this.#driver.realTime(due), this.#ui.notices.until);
  }

  setActive(active: boolean): void {
    this.#driver.setRunning(active);
  }

  blurred(): void {
    if (this.#driver.controller.timed) this.#press(keyNamed("escape"));
  }

  /** In homework, Enter leads where the task says, whatever the game would offer. */
  #keys(): readonly KeyHint[] {
    const { set } = this.#session;
    const own = this.#screen.keys();
    if (!set || !this.#play.match.over || (this.#play.isSeries && !set.isComplete)) return own;
    const others = own.filter(([key]) => key !== "Enter");
    return [["Enter", set.isComplete ? "go on" : "try again"], ...others];
  }

  #happened(events: readonly GameEvent[]): void {
    if (this.#play.match.over) {
      this.#endedAt = this.#ui.stack.clock.now();
      if (this.#driver.model().celebrates) this.#confetti.start();
    }
    this.#screen.happened?.(events);
  }

  #pass(input: Input): void {
    const driver = this.#driver;
    this.#screen.input(input, input.at === undefined ? driver.now() : driver.timeOf(input.at));
  }

  #subtitle(): string {
    const marks = [
      this.#play.daily && `daily ${this.#play.daily}`,
      this.#play.retried && "retry",
      this.#session.context.store.failing && "not saving",
    ];
    return marks.filter(Boolean).join(" · ");
  }

  #status(): Line | undefined {
    const { standing, replacesSave } = this.#driver.model();
    if (replacesSave) return span("Your first move replaces your saved game", Style.warning);
    if (!standing) return this.#screen.status?.();
    return span(
      standing.kind === "best" ? ` ${standing.text} ` : standing.text,
      standingStyles[standing.kind],
    );
  }

  #press(key: Key): void {
    const { stack } = this.#ui;
    const { action } = key;
    if (action) {
      stack.follow(() => this.#act(action));
    } else if (key.name === "escape") {
      stack.follow(() =>
        showPauseMenu(stack, this.#ui, this.#session.set ? "the tasks" : "the arcade").then(
          (chosen) => this.#act(chosen),
        ),
      );
    } else if (!this.#play.match.over) {
      this.#pass(key);
    } else {
      this.#pressAfterEnd(key);
    }
  }

  /** Keys that were meant for the game must not sweep its results away. */
  #pressAfterEnd(key: Key): void {
    const now = this.#ui.stack.clock.now();
    if (key.text !== undefined) {
      this.#lastTypedAt = now;
      if (now < this.#endedAt + settleMilliseconds) return;
    }
    const handsMoving = now < Math.max(this.#endedAt, this.#lastTypedAt) + settleMilliseconds;
    if (handsMoving && (key.name === "enter" || key.name === "tab")) return;
    if (key.name === "enter") this.#driver.send({ type: "new" });
    else this.#pass(key);
  }

  async #act(action: PauseAction): Promise<void> {
    const { stack } = this.#ui;
    const help = { about: this.#session.game.help, keys: this.#view.keys };
    if (action === "help") await showGameHelp(stack, this.#play.game, help);
    else if (action === "inspect") this.#ui.inspecting = !this.#ui.inspecting;
    else if (action === "suspend") stack.suspend();
    else if (action === "quit") stack.quit();
    else if (action === "menu") this.#driver.send({ type: "leave" });
    else if (action === "new") this.#driver.send({ type: "new" });
  }
}
