import { Driver } from "../../app/driver.ts";
import {
  ReplayController,
  type ReplayIntent,
  type ReplayModel,
} from "../../app/replay/replay-controller.ts";
import { loadTerminalView } from "../../games/terminal-views.ts";
import type { Recording } from "../../session/recording.ts";
import { grouped } from "../../text/phrases.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import type { Help, Screen, TerminalView } from "../../ui/terminal/game-view.ts";
import type { Input } from "../../ui/terminal/input.ts";
import { span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import { meter } from "../../ui/terminal/widgets.ts";
import { drawChrome, withChrome } from "../common/chrome.ts";
import { showHelp } from "../common/help.ts";
import { drawBoard } from "../play/board.ts";
import type { Scene } from "../stack/scene-stack.ts";
import type { UiContext } from "../stack/ui-context.ts";

const help: Help = {
  about: [
    "A replay plays a game's moves again through the same rules. A timed game runs at its real pace.",
  ],
  keys: [
    ["← →", "a move back or forward"],
    ["↑ ↓", "faster or slower (+ and - too)"],
    ["Space", "pause, or play; at the end, play again"],
    ["PgUp PgDn", "a tenth of the game back or forward"],
    ["Home End", "the start or the end"],
    ["Esc", "leave"],
  ],
};

class ReplayViewer implements Scene {
  readonly #ui: UiContext;
  readonly #recording: Recording;
  readonly #driver: Driver<ReplayModel, ReplayIntent, ReplayController>;
  readonly #close: () => void;
  #screen!: Screen;

  constructor(ui: UiContext, recording: Recording, view: TerminalView, close: () => void) {
    const clock = ui.stack.repaintingClock;
    this.#ui = ui;
    this.#recording = recording;
    this.#close = close;
    this.#driver = new Driver(
      clock,
      () =>
        new ReplayController(recording, clock, {
          began: (game, now) => {
            this.#screen = view.screen(game, { animated: false, art: ui.art, now });
          },
          happened: (events) => this.#screen.happened?.(events),
        }),
    );
  }

  minimum(): Size {
    return withChrome(this.#screen.minimum());
  }

  draw(frame: Frame): void {
    const { game, manifest } = this.#recording;
    const { match } = this.#driver.controller;
    const { state, position, length, speed } = this.#driver.model();
    const isNarrow = frame.width < 70;
    const barWidth = Math.floor(frame.width / 6);
    const pace = span(`${state} ${speed}× ${isNarrow ? `${position}/${length}` : ""}`, Style.bold);
    const place = span(` move ${grouped(position)} of ${grouped(length)}`, Style.muted);
    const body = drawChrome(frame, {
      title: `${manifest.name} replay`,
      status: isNarrow ? pace : [pace, ...meter(position / Math.max(1, length), barWidth), place],
      keys: [
        ...this.#driver.commands().map(({ label }) => ["Space", label.toLowerCase()] as const),
        ["←→", "step"],
        ["↑↓", "speed"],
      ],
      lastKeys: [...this.#ui.stack.hintFor("help"), ["Esc", "leave"]],
    });
    // The game's own buttons would press the viewer's keys.
    const { targets } = frame.cells;
    const ownTargets = targets.length;
    drawBoard(body, { game, match, screen: this.#screen, inspecting: this.#ui.inspecting });
    targets.length = ownTargets;
    if (isNarrow) return;
    const barStart = frame.width - 1 - place.text.length - barWidth;
    for (let cell = 0; cell < barWidth; cell++) {
      const target = Math.round((cell / (barWidth - 1)) * length);
      frame.onClick({ x: barStart + cell, y: 0, width: 1, height: 1 }, () =>
        this.#driver.send({ type: "seek", position: target, playsOn: true }),
      );
    }
  }

  input(input: Input): void {
    if (input.kind !== "key") return;
    const { name } = input;
    const { position, length: total } = this.#driver.model();
    const tenth = Math.ceil(total / 10);
    const target = new Map([
      ["left", position - 1],
      ["right", position + 1],
      ["pageup", position - tenth],
      ["pagedown", position + tenth],
      ["home", 0],
      ["end", total],
    ]).get(name);
    if (target !== undefined) this.#driver.send({ type: "seek", position: target });
    else if (name === "space") this.#driver.send({ type: "toggle" });
    else if (["up", "+", "="].includes(name)) this.#driver.send({ type: "speed", steps: 1 });
    else if (["down", "-"].includes(name)) this.#driver.send({ type: "speed", steps: -1 });
    else if (input.action === "help") this.#showHelp();
    else if (input.action === "inspect") this.#ui.inspecting = !this.#ui.inspecting;
    else if (name === "escape" || name === "q") this.#close();
  }

  setActive(active: boolean): void {
    this.#driver.setRunning(active);
  }

  #showHelp(): void {
    const { stack } = this.#ui;
    const keys = [...help.keys, ...stack.hintFor("inspect", "the state machines beside the game")];
    stack.follow(() => showHelp(stack, "replay", { ...help, keys }));
  }
}

export async function watchReplay(ui: UiContext, recording: Recording): Promise<void> {
  const view = await loadTerminalView(recording.manifest.name);
  await ui.stack.show<void>((close) => new ReplayViewer(ui, recording, view, close));
}
