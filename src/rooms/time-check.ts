/** In milliseconds, and as a share of the round. */
const steadyTolerance = { fixed: 700, share: 0.04 };
/** The last key alone may have been held up on its way. */
const lastKeyTolerance = { fixed: 2000, share: 0.05 };

/** When a move was made, by the host's clock. The two differ only after a break in the connection. */
export interface Arrival {
  readonly earliest: number;
  readonly latest: number;
}

interface Timing extends Arrival {
  readonly claimed: number;
}

function leastGap(timings: readonly Timing[], bound: keyof Arrival): number {
  return timings.reduce((least, each) => Math.min(least, each[bound] - each.claimed), Infinity);
}

/**
 * Compares the times that a player's moves claim with when they arrived. For an honest player
 * the gap between the two is the network's delay, which now and then jumps but does not drift.
 */
export class TimeCheck {
  readonly #timings: Timing[] = [];

  add(claimed: number, { earliest, latest }: Arrival): void {
    this.#timings.push({ claimed, earliest, latest });
  }

  get isContradicted(): boolean {
    const timings = this.#timings;
    const [first, last] = [timings[0], timings.at(-1)];
    if (!first || !last) return false;
    const duration = last.claimed - first.claimed;
    const quickest = leastGap(timings, "latest");
    const lags = (some: readonly Timing[], { fixed, share }: typeof steadyTolerance) =>
      leastGap(some, "earliest") - quickest > fixed + share * duration;
    // Thirds of the time, since thirds of the moves could be padded with idle ones.
    const opening = timings.filter(({ claimed }) => claimed - first.claimed <= duration / 3);
    const closing = timings.filter(({ claimed }) => last.claimed - claimed <= duration / 3);
    return (
      lags(opening, steadyTolerance) ||
      lags(closing, steadyTolerance) ||
      lags([last], lastKeyTolerance)
    );
  }
}
