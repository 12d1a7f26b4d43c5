import { type MazeOptions, tuningOf } from "./rules/options.ts";
import type { Move, Phase } from "./rules/types.ts";

const intervalBeats = 12;

/** For how many beats each phase is shown before the next tick. A beat is as long as a tick. */
export const beats: Readonly<Record<Phase, number>> = {
  playing: 1,
  ready: 9,
  caught: intervalBeats,
  cleared: intervalBeats,
};

/** Keeps beats on multiples of their length, so that neither keys nor late timers shift them. */
export class Pace {
  readonly #beatLength: number;
  #nextBeat: number | undefined;
  #beatsLeft = 0;

  constructor(options: MazeOptions) {
    this.#beatLength = tuningOf(options).tickMilliseconds;
  }

  /** When the next beat is due, unless stopped. */
  get due(): number | undefined {
    return this.#nextBeat === undefined ? undefined : this.#nextBeat * this.#beatLength;
  }

  /** The beats until the next tick, or 0 when stopped. */
  get beatsLeft(): number {
    return this.#beatsLeft;
  }

  /** Lets the next tick fall on the given beat from now. */
  count(now: number, beatsToTick: number): void {
    // Time lost in a stall is dropped: making it up would run the player blindly into danger.
    const stalled = now - (this.due ?? now) >= this.#beatLength;
    this.#nextBeat = Math.floor(now / this.#beatLength) + (stalled ? 2 : 1);
    this.#beatsLeft = beatsToTick;
  }

  stop(): void {
    this.#nextBeat = undefined;
    this.#beatsLeft = 0;
  }
}

export function replayDelay(move: Move, previous: Move | undefined, options: MazeOptions): number {
  const placed = previous === undefined || previous === "ready";
  const waited = move === "ready" ? intervalBeats : beats[placed ? "ready" : "playing"];
  return waited * tuningOf(options).tickMilliseconds;
}
