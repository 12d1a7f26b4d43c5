const shownMilliseconds = 6000;

/** Warnings that take the footer in turn, each for a few seconds from when it is first drawn. */
export class Notices {
  readonly #waiting: string[] = [];
  #until: number | undefined;

  /** When the notice on show is due to go, by `performance.now()`. */
  get until(): number | undefined {
    return this.#until;
  }

  add(message: string): void {
    if (!this.#waiting.includes(message)) this.#waiting.push(message);
  }

  /** The notice to draw now, if any. */
  current(): string | undefined {
    if (this.#until !== undefined && performance.now() >= this.#until) {
      this.#waiting.shift();
      this.#until = undefined;
    }
    if (this.#waiting.length > 0) this.#until ??= performance.now() + shownMilliseconds;
    return this.#waiting[0];
  }
}
