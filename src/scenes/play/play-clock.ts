import { monotonicNow } from "../../node/terminal/clock.ts";

/** Milliseconds of play: monotonic, and standing still while it is stopped. */
export class PlayClock {
  #elapsed = 0;
  #runningSince: number | undefined;

  now(): number {
    return (
      this.#elapsed + (this.#runningSince === undefined ? 0 : monotonicNow() - this.#runningSince)
    );
  }

  setRunning(running: boolean): void {
    this.#elapsed = this.now();
    this.#runningSince = running ? monotonicNow() : undefined;
  }

  /** When, by `monotonicNow()`, this clock will show a time if it keeps running. */
  realTime(playTime: number): number {
    return (this.#runningSince ?? monotonicNow()) + playTime - this.#elapsed;
  }
}
