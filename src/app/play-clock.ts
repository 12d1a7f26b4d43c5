import type { Clock } from "../session/clock.ts";

/** Milliseconds of play: monotonic, and standing still while it is stopped. */
export class PlayClock {
  readonly #clock: Clock;
  #elapsed = 0;
  #runningSince: number | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  now(): number {
    return (
      this.#elapsed +
      (this.#runningSince === undefined ? 0 : this.#clock.now() - this.#runningSince)
    );
  }

  setRunning(running: boolean): void {
    this.#elapsed = this.now();
    this.#runningSince = running ? this.#clock.now() : undefined;
  }

  /** What this clock showed at a time of `Clock.now`, which is not before it last started. */
  timeAt(realTime: number): number {
    return this.#elapsed + Math.max(0, realTime - (this.#runningSince ?? realTime));
  }

  /** When, by `Clock.now`, this clock will show a time if it keeps running. */
  realTime(playTime: number): number {
    return (this.#runningSince ?? this.#clock.now()) + playTime - this.#elapsed;
  }
}
