import type { Dealer } from "../../contract/setup.ts";
import { seededRandom } from "../../engine/random.ts";

/** One game to be played. */
export interface Fixture {
  /** Counted from 1. */
  readonly number: number;
  readonly seed: string;
  readonly options: unknown;
}

export interface Fixtures extends AsyncIterable<Fixture> {
  readonly count: number;
}

/** `games` is how many to deal, or the very games to play. Each is dealt when it is wanted. */
export function fixturesOf(
  dealer: Dealer<unknown>,
  games: number | readonly unknown[],
  firstSeed: string,
): Fixtures {
  const count = typeof games === "number" ? games : games.length;
  return {
    count,
    async *[Symbol.asyncIterator]() {
      for (let index = 0; index < count; index++) {
        const seed = `${firstSeed}/${index + 1}`;
        const random = seededRandom(seed, "deal");
        const round = { index, random, seeded: true, profile: undefined };
        const options = typeof games === "number" ? await dealer.deal(round) : games[index];
        yield { number: index + 1, seed, options };
      }
    },
  };
}
