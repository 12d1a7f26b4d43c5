/** What an animation runs on. A screen's `Drawing` is one. */
export interface AnimationClock {
  readonly animated: boolean;
  now(): number;
}

const frameMilliseconds = 50;

/** Something that moves for a short while after `start`, and then asks for no more wake-ups. */
export class Animation {
  readonly #clock: AnimationClock;
  readonly #milliseconds: number;
  #end = -Infinity;

  constructor(clock: AnimationClock, milliseconds: number) {
    this.#clock = clock;
    this.#milliseconds = milliseconds;
  }

  start(at = this.#clock.now()): void {
    if (this.#clock.animated) this.#end = at + this.#milliseconds;
  }

  stop(): void {
    this.#end = -Infinity;
  }

  /** From 0 to 1. It is 1 before the start, after the end, and when animations are off. */
  get progress(): number {
    const left = Math.max(0, this.#end - this.#clock.now());
    return 1 - left / this.#milliseconds;
  }

  get running(): boolean {
    return this.progress < 1;
  }

  /** When the next picture is due, if there is one. */
  wakeAt(): number | undefined {
    const now = this.#clock.now();
    return now < this.#end ? Math.min(this.#end, now + frameMilliseconds) : undefined;
  }
}

/** The first of some wake-up times. */
export function earliest(...times: readonly (number | undefined)[]): number | undefined {
  const set = times.filter((time) => time !== undefined);
  return set.length === 0 ? undefined : Math.min(...set);
}
