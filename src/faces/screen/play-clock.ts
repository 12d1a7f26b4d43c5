/** Milliseconds of play: monotonic, and standing still while it is stopped. */
export class PlayClock {
  #elapsed = 0;
  #runningSince: number | undefined;

  now(): number {
    return (
      this.#elapsed +
      (this.#runningSince === undefined ? 0 : performance.now() - this.#runningSince)
    );
  }

  setRunning(running: boolean): void {
    this.#elapsed = this.now();
    this.#runningSince = running ? performance.now() : undefined;
  }

  /** When, by `performance.now()`, this clock will show a time if it keeps running. */
  realTime(playTime: number): number {
    return (this.#runningSince ?? performance.now()) + playTime - this.#elapsed;
  }
}
