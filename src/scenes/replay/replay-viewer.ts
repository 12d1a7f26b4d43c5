import type { Help } from "../../contract/screen.ts";
import { itemAt } from "../../engine/lists.ts";
import { clamp } from "../../engine/numbers.ts";
import type { Recording } from "../../session/recording.ts";
import { grouped } from "../../text/phrases.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import type { Input } from "../../ui/terminal/input.ts";
import { span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import { meter } from "../../ui/terminal/widgets.ts";
import { drawChrome, withChrome } from "../common/chrome.ts";
import { showHelp } from "../common/help.ts";
import { drawBoard } from "../play/board.ts";
import { PlayClock } from "../play/play-clock.ts";
import type { Scene } from "../stack/scene-stack.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { ReplayHost } from "./replay-host.ts";

const speeds = [0.25, 0.5, 1, 2, 4, 8, 16];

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
  readonly #host: ReplayHost;
  readonly #close: () => void;
  readonly #clock: PlayClock;
  #playing = true;
  #speedIndex = speeds.indexOf(1);
  /** A position that was on show at a time on the clock. Later ones are timed from it, so none drifts. */
  #anchor = { position: 0, at: 0 };

  constructor(ui: UiContext, recording: Recording, close: () => void) {
    this.#ui = ui;
    this.#recording = recording;
    this.#host = new ReplayHost(recording, ui.stack.clock, ui.art);
    this.#clock = new PlayClock(ui.stack.clock);
    this.#close = close;
  }

  minimum(): Size {
    return withChrome(this.#host.screen.minimum());
  }

  draw(frame: Frame): void {
    const { game, manifest, steps } = this.#recording;
    const { match, screen, position } = this.#host;
    const state = this.#atEnd ? "ended" : this.#playing ? "playing" : "paused";
    const isNarrow = frame.width < 70;
    const barWidth = Math.floor(frame.width / 6);
    const pace = span(
      `${state} ${this.#speed}× ${isNarrow ? `${position}/${steps.length}` : ""}`,
      Style.bold,
    );
    const place = span(` move ${grouped(position)} of ${grouped(steps.length)}`, Style.muted);
    const body = drawChrome(frame, {
      title: `${manifest.name} replay`,
      status: isNarrow
        ? pace
        : [pace, ...meter(position / Math.max(1, steps.length), barWidth), place],
      keys: [
        ["Space", this.#atEnd ? "again" : this.#playing ? "pause" : "play"],
        ["←→", "step"],
        ["↑↓", "speed"],
      ],
      lastKeys: [...this.#ui.stack.hintFor("help"), ["Esc", "leave"]],
    });
    // The game's own buttons would press the viewer's keys.
    const { targets } = frame.cells;
    const ownTargets = targets.length;
    drawBoard(body, { game, match, screen, inspecting: this.#ui.inspecting });
    targets.length = ownTargets;
    if (isNarrow) return;
    const barStart = frame.width - 1 - place.text.length - barWidth;
    for (let cell = 0; cell < barWidth; cell++) {
      const target = Math.round((cell / (barWidth - 1)) * steps.length);
      frame.onClick({ x: barStart + cell, y: 0, width: 1, height: 1 }, () =>
        this.#goTo(target, this.#playing),
      );
    }
  }

  input(input: Input): void {
    if (input.kind !== "key") return;
    const { name } = input;
    const { position } = this.#host;
    const total = this.#recording.steps.length;
    const tenth = Math.ceil(total / 10);
    const target = new Map([
      ["left", position - 1],
      ["right", position + 1],
      ["pageup", position - tenth],
      ["pagedown", position + tenth],
      ["home", 0],
      ["end", total],
    ]).get(name);
    if (target !== undefined) this.#goTo(target, false);
    else if (name === "space")
      this.#goTo(this.#atEnd ? 0 : position, this.#atEnd || !this.#playing);
    else if (["up", "+", "="].includes(name)) this.#changeSpeed(1);
    else if (["down", "-"].includes(name)) this.#changeSpeed(-1);
    else if (input.action === "help") this.#showHelp();
    else if (input.action === "inspect") this.#ui.inspecting = !this.#ui.inspecting;
    else if (name === "escape" || name === "q") this.#close();
  }

  wakeAt(): number | undefined {
    if (this.#host.searches.busy) return 0;
    const due = this.#nextDue();
    return due === undefined ? undefined : this.#clock.realTime(due);
  }

  wake(): void {
    const now = this.#clock.now();
    while ((this.#nextDue() ?? Infinity) <= now) this.#host.seek(this.#host.position + 1);
    this.#host.searches.runSlice();
  }

  setActive(active: boolean): void {
    this.#clock.setRunning(active);
  }

  get #atEnd(): boolean {
    return this.#host.position === this.#recording.steps.length;
  }

  get #speed(): number {
    return itemAt(speeds, this.#speedIndex);
  }

  #showHelp(): void {
    const { stack } = this.#ui;
    const keys = [...help.keys, ...stack.hintFor("inspect", "the state machines beside the game")];
    stack.follow(() => showHelp(stack, "replay", { ...help, keys }));
  }

  #nextDue(): number | undefined {
    if (!this.#playing || this.#atEnd) return undefined;
    const { times, position } = this.#host;
    const elapsed = itemAt(times, position + 1) - itemAt(times, this.#anchor.position);
    return this.#anchor.at + elapsed / this.#speed;
  }

  #goTo(position: number, playing: boolean): void {
    this.#host.seek(position);
    this.#playing = playing;
    this.#anchor = { position: this.#host.position, at: this.#clock.now() };
  }

  #changeSpeed(steps: number): void {
    this.#speedIndex = clamp(this.#speedIndex + steps, 0, speeds.length - 1);
    this.#goTo(this.#host.position, this.#playing);
  }
}

export function watchReplay(ui: UiContext, recording: Recording): Promise<void> {
  return ui.stack.show((close) => new ReplayViewer(ui, recording, close));
}
