/** In milliseconds, and as a share of the round. */
const steadyTolerance = { fixed: 700, share: 0.04 };
/** The last key alone may have been held up on its way. */
const lastKeyTolerance = { fixed: 3000, share: 0.1 };

function least(values: readonly number[]): number {
  return values.reduce((lowest, value) => Math.min(lowest, value), Infinity);
}

/**
 * Compares the times that a player's moves claim with when they arrived. For an honest player
 * the gap between the two is the network's delay, which now and then jumps but does not drift.
 */
export class TimeCheck {
  readonly #gaps: number[] = [];
  #firstClaim: number | undefined;
  #duration = 0;
  #excused = 0;

  add(claimed: number, arrived: number): void {
    this.#firstClaim ??= claimed;
    this.#duration = claimed - this.#firstClaim;
    this.#gaps.push(arrived - claimed);
  }

  /** Allows for a time without a connection, whose moves all arrive after it. */
  excuse(milliseconds: number): void {
    this.#excused += milliseconds;
  }

  get isContradicted(): boolean {
    const third = Math.ceil(this.#gaps.length / 3);
    const early = least(this.#gaps.slice(0, third));
    const exceeds = (gap: number, { fixed, share }: typeof steadyTolerance) =>
      Math.abs(gap - early) > fixed + share * this.#duration + this.#excused;
    return (
      exceeds(least(this.#gaps.slice(-third)), steadyTolerance) ||
      exceeds(this.#gaps.at(-1) ?? early, lastKeyTolerance)
    );
  }
}
