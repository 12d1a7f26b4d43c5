import { monotonicNow } from "../../node/terminal/clock.ts";

const shownMilliseconds = 6000;

/** Warnings that take the footer in turn, each for a few seconds from when it is first drawn. */
export class Notices {
  readonly #waiting: string[] = [];
  #until: number | undefined;

  /** When the notice on show is due to go, by `monotonicNow()`. */
  get until(): number | undefined {
    return this.#until;
  }

  add(message: string): void {
    if (!this.#waiting.includes(message)) this.#waiting.push(message);
  }

  /** The notice to draw now, if any. */
  current(): string | undefined {
    if (this.#until !== undefined && monotonicNow() >= this.#until) {
      this.#waiting.shift();
      this.#until = undefined;
    }
    if (this.#waiting.length > 0) this.#until ??= monotonicNow() + shownMilliseconds;
    return this.#waiting[0];
  }
}
