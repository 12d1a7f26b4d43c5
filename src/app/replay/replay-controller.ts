import type { Command, Controller, GameController } from "../../contract/controller.ts";
import { itemAt } from "../../engine/lists.ts";
import type { Match } from "../../engine/match.ts";
import { clamp } from "../../engine/numbers.ts";
import type { GameTypes } from "../../engine/rules.ts";
import type { Clock } from "../../session/clock.ts";
import type { Recording } from "../../session/recording.ts";
import { ReplayHost, type ReplayWatcher } from "./replay-host.ts";

export const replaySpeeds = [0.25, 0.5, 1, 2, 4, 8, 16];

export type ReplayIntent =
  /** Plays or pauses, and at the end plays again. */
  | { readonly type: "toggle" }
  /** Goes to a position, and stops there unless `playsOn`. */
  | { readonly type: "seek"; readonly position: number; readonly playsOn?: boolean }
  | { readonly type: "speed"; readonly steps: number };

export interface ReplayModel {
  readonly state: "playing" | "paused" | "ended";
  readonly position: number;
  readonly length: number;
  readonly speed: number;
}

/** A recorded game, played at its own pace or stepped through. */
export class ReplayController implements Controller<ReplayModel, ReplayIntent> {
  readonly #host: ReplayHost;
  readonly #length: number;
  #playing = true;
  #speedIndex = replaySpeeds.indexOf(1);
  /** A position that was on show at a time on the clock. Later ones are timed from it, so none drifts. */
  #anchor = { position: 0, at: 0 };

  constructor(recording: Recording, clock: Clock, watcher: ReplayWatcher = {}) {
    this.#host = new ReplayHost(recording, clock, watcher);
    this.#length = recording.steps.length;
  }

  /** Going back makes another. */
  get game(): GameController<GameTypes> {
    return this.#host.game;
  }

  get match(): Match {
    return this.#host.match;
  }

  /** The game's own time at the position on show. */
  get gameTime(): number {
    return this.#host.now();
  }

  model(): ReplayModel {
    const state = this.#atEnd ? "ended" : this.#playing ? "playing" : "paused";
    return { state, position: this.#host.position, length: this.#length, speed: this.#speed };
  }

  commands(): Command<ReplayIntent>[] {
    const label = this.#atEnd ? "Again" : this.#playing ? "Pause" : "Play";
    return [{ label, intent: { type: "toggle" }, primary: true }];
  }

  send(intent: ReplayIntent, at: number): void {
    if (intent.type === "speed") {
      this.#speedIndex = clamp(this.#speedIndex + intent.steps, 0, replaySpeeds.length - 1);
    } else if (intent.type === "seek") {
      this.#host.seek(intent.position);
      this.#playing &&= intent.playsOn === true;
    } else {
      this.#playing = this.#atEnd || !this.#playing;
      if (this.#atEnd) this.#host.seek(0);
    }
    this.#anchor = { position: this.#host.position, at };
  }

  wakeAt(): number | undefined {
    return this.#host.searches.busy ? 0 : this.#nextDue();
  }

  wake(now: number): void {
    while ((this.#nextDue() ?? Infinity) <= now) this.#host.seek(this.#host.position + 1);
    this.#host.searches.runSlice();
  }

  get #atEnd(): boolean {
    return this.#host.position === this.#length;
  }

  get #speed(): number {
    return itemAt(replaySpeeds, this.#speedIndex);
  }

  #nextDue(): number | undefined {
    if (!this.#playing || this.#atEnd) return undefined;
    const { times, position } = this.#host;
    const elapsed = itemAt(times, position + 1) - itemAt(times, this.#anchor.position);
    return this.#anchor.at + elapsed / this.#speed;
  }
}
