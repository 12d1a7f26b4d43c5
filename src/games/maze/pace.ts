import { type MazeOptions, tuningOf } from "./options.ts";
import type { Move, Phase } from "./types.ts";

/** The ticks' worth of time for which each phase is shown before the next tick. */
export const beats: Readonly<Record<Phase, number>> = {
  playing: 1,
  ready: 9,
  caught: 10,
  cleared: 12,
};

/** Keeps ticks on multiples of their length, so that neither keys nor late timers shift them. */
export class Pace {
  readonly #tickLength: number;
  #dueTick: number | undefined;

  constructor(options: MazeOptions) {
    this.#tickLength = tuningOf(options).tickMilliseconds;
  }

  /** When the next tick is due, unless stopped. */
  get due(): number | undefined {
    return this.#dueTick === undefined ? undefined : this.#dueTick * this.#tickLength;
  }

  start(now: number, ticks: number): void {
    this.#dueTick = Math.floor(now / this.#tickLength) + ticks;
  }

  /** Time lost in a stall is dropped: making it up would run the player blindly into danger. */
  advance(now: number, ticks: number): void {
    if (this.due === undefined) return;
    const stalled = now - this.due >= this.#tickLength;
    this.start(now, stalled ? ticks + 1 : ticks);
  }

  stop(): void {
    this.#dueTick = undefined;
  }
}

export function replayDelay(move: Move, previous: Move | undefined, options: MazeOptions): number {
  const placed = previous === undefined || previous === "ready";
  const phase = move === "ready" ? "caught" : placed ? "ready" : "playing";
  return beats[phase] * tuningOf(options).tickMilliseconds;
}
