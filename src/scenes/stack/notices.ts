import type { Clock } from "../../session/clock.ts";

const shownMilliseconds = 6000;

/** Warnings that take the footer in turn, each for a few seconds from when it is first drawn. */
export class Notices {
  readonly #clock: Clock;
  readonly #waiting: string[] = [];
  #until: number | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** When the notice on show is due to go, by `Clock.now`. */
  get until(): number | undefined {
    this.#advance();
    return this.#until;
  }

  add(message: string): void {
    if (!this.#waiting.includes(message)) this.#waiting.push(message);
  }

  /** The notice to draw now, if any. */
  current(): string | undefined {
    this.#advance();
    return this.#waiting[0];
  }

  #advance(): void {
    if (this.#until !== undefined && this.#clock.now() >= this.#until) {
      this.#waiting.shift();
      this.#until = undefined;
    }
    if (this.#waiting.length > 0) this.#until ??= this.#clock.now() + shownMilliseconds;
  }
}
