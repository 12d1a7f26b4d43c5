import type { Thinking } from "../engine/bot.ts";
import type { Clock } from "../session/clock.ts";

/** Short enough that a key never waits noticeably behind a search. */
const sliceMilliseconds = 8;

/** Searches that run a slice at a time, between keys. */
export class Searches {
  readonly #clock: Clock;
  /** Each takes one step of a search, and says whether that was the last. */
  #steps: (() => boolean)[] = [];

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get busy(): boolean {
    return this.#steps.length > 0;
  }

  add<Answer>(thinking: Thinking<Answer>, done: (answer: Answer) => void): void {
    this.#steps.push(() => {
      const step = thinking.next();
      if (step.done) done(step.value);
      return step.done === true;
    });
  }

  clear(): void {
    this.#steps = [];
  }

  runSlice(): void {
    const deadline = this.#clock.now() + sliceMilliseconds;
    for (let step = this.#steps[0]; step && this.#clock.now() < deadline; step = this.#steps[0]) {
      // An answer may itself add or clear searches.
      if (step()) this.#steps = this.#steps.filter((other) => other !== step);
    }
  }
}
