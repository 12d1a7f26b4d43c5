import type { FlagValues } from "../../contract/flags.ts";
import type { Screen } from "../../contract/screen.ts";
import type { Point } from "../../engine/grid.ts";
import type { GameTypes } from "../../engine/rules.ts";
import type { ActiveMatch } from "../../session/active-match.ts";
import type { Session } from "../../session/session.ts";
import { earliest } from "../../ui/terminal/animation.ts";
import { Confetti } from "../../ui/terminal/confetti.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import { type Input, type Key, keyNamed } from "../../ui/terminal/input.ts";
import { type Line, span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import type { KeyHint } from "../../ui/terminal/widgets.ts";
import { drawChrome, withChrome } from "../common/chrome.ts";
import { choose } from "../common/dialogs.ts";
import { showForm } from "../common/form.ts";
import type { Scene } from "../stack/scene-stack.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { drawBoard, widthMissedByInspector } from "./board.ts";
import { LiveHost } from "./live-host.ts";
import { confirmNewGame, type PauseAction, showGameHelp, showPauseMenu } from "./pause.ts";

/** How long hands go on typing after a game has ended. */
const settleMilliseconds = 600;

const standingStyles = {
  best: Style.good | Style.inverse | Style.bold,
  unranked: Style.warning,
  behind: Style.muted,
};

export type Leaving =
  | { readonly to: "next"; readonly flags?: FlagValues | undefined }
  | { readonly to: "restart"; readonly options: unknown }
  | { readonly to: "menu" };

/** One round in full screen: the game's own screen inside the keys and chrome that all share. */
export class PlayScene implements Scene {
  readonly #ui: UiContext;
  readonly #session: Session;
  readonly #play: ActiveMatch;
  readonly #leave: (leaving: Leaving) => void;
  readonly #host: LiveHost;
  readonly #screen: Screen<GameTypes>;
  readonly #confetti: Confetti;
  #origin: Point = { x: 0, y: 0 };
  #endedAt = -Infinity;
  #lastTypedAt = -Infinity;
  #left = false;

  constructor(
    ui: UiContext,
    session: Session,
    play: ActiveMatch,
    close: (leaving: Leaving) => void,
  ) {
    this.#ui = ui;
    this.#session = session;
    this.#play = play;
    this.#leave = (leaving) => {
      this.#left = true;
      close(leaving);
    };
    this.#host = new LiveHost(play, ui.stack.clock, {
      get animated() {
        return !session.context.common["no-animation"] && !ui.stack.display.reducedMotion;
      },
      art: ui.art,
      flags: session.flags,
      happened: (events) => {
        if (play.match.over) this.#endedAt = this.#ui.stack.clock.now();
        if (play.standing?.kind === "best" && !this.#screen.fellShort?.()) this.#confetti.start();
        this.#screen.happened?.(events);
      },
      ask: (form, done) => this.#overGame(() => showForm(ui.stack, play.game, form), done),
      choose: (question, done) => this.#overGame(() => choose(ui.stack, question), done),
      pickFile: (wanted, done) =>
        this.#overGame(
          async () => (await import("../files/file-picker.ts")).pickFile(ui, wanted),
          done,
        ),
      next: (flags) => this.#leave({ to: "next", flags }),
      restart: (options) => this.#leave({ to: "restart", options }),
    });
    this.#confetti = new Confetti(this.#host);
    this.#screen = session.game.screen(this.#host);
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
      subtitle: this.#subtitle(),
      status: this.#status(),
      keys: stack.ownHints(this.#screen.keys()),
      lastKeys,
      notice: needed
        ? `The inspector needs ${needed} columns here. ${stack.display.shortcuts.inspect?.label} closes it.`
        : notices.current(),
    });
    this.#origin = drawBoard(body, board);
    this.#confetti.draw(body);
  }

  input(input: Input): void {
    if (input.kind === "key") this.#press(input);
    else if (input.kind === "paste") this.#screen.input(input);
    else this.#screen.input({ ...input, x: input.x - this.#origin.x, y: input.y - this.#origin.y });
  }

  wakeAt(): number | undefined {
    if (this.#host.searches.busy) return 0;
    const due = earliest(this.#screen.wakeAt?.(), this.#confetti.wakeAt());
    const { until } = this.#ui.notices;
    return earliest(
      due === undefined ? undefined : this.#host.clock.realTime(due),
      until !== undefined && until > this.#ui.stack.clock.now() ? until : undefined,
    );
  }

  wake(): void {
    const due = this.#screen.wakeAt?.();
    if (due !== undefined && this.#host.now() >= due) this.#screen.wake?.();
    this.#host.searches.runSlice();
  }

  setActive(active: boolean): void {
    this.#host.clock.setRunning(active);
    if (active || this.#left) return;
    this.#screen.paused?.();
    this.#play.paused();
  }

  blurred(): void {
    if (!this.#play.match.over && this.#screen.timed?.()) this.#press(keyNamed("escape"));
  }

  /** Shows something over the paused game, and passes its answer on if there is one. */
  #overGame<Answer>(show: () => Promise<Answer | undefined>, done: (answer: Answer) => void): void {
    this.#ui.stack.follow(async () => {
      const answer = await show();
      if (answer !== undefined) done(answer);
    });
  }

  #subtitle(): string {
    const marks = [
      this.#play.daily && `daily ${this.#play.daily}`,
      this.#play.retried && "retry",
      this.#session.context.store.failing && "not saving",
    ];
    return marks.filter(Boolean).join(" · ");
  }

  get #losesSave(): boolean {
    return this.#play.resumable && this.#play.daily === undefined;
  }

  #status(): Line | undefined {
    const { standing, replacesSave } = this.#play;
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
      stack.follow(() => showPauseMenu(stack, this.#ui).then((chosen) => this.#act(chosen)));
    } else if (!this.#play.match.over) {
      this.#screen.input(key);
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
    if (key.name === "enter") this.#leave({ to: "next" });
    else this.#screen.input(key);
  }

  async #act(action: PauseAction): Promise<void> {
    const { stack } = this.#ui;
    if (action === "help") await showGameHelp(stack, this.#play.game, this.#session.game.help);
    else if (action === "inspect") this.#ui.inspecting = !this.#ui.inspecting;
    else if (action === "suspend") stack.suspend();
    else if (action === "quit") stack.quit();
    else if (action === "menu") this.#leave({ to: "menu" });
    else if (action === "new" && (!this.#losesSave || (await confirmNewGame(stack)))) {
      this.#leave({ to: "next" });
    }
  }
}
