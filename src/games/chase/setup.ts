import type { ValuesOf } from "../../contract/flags.ts";
import type { Dealer, Round, SetupContext } from "../../contract/setup.ts";
import type { flags } from "./manifest.ts";
import { nextRung, starsOf } from "./progress.ts";
import { randomLayout } from "./random-places.ts";
import { rungLayout, topRung } from "./rules/ladder.ts";
import type { Chase } from "./rules/rules.ts";
import type { ChaseOptions } from "./rules/starting-places.ts";

export type ChaseFlags = ValuesOf<typeof flags>;

/** A rung comes again until it is won. Undefined above the top of the ladder. */
function rungOf(
  { previous, seeded, digest }: Round,
  first: number | undefined,
): number | undefined {
  // A seed gives the same game to everyone, whatever they have won before.
  if (!previous) return first ?? (seeded ? 1 : nextRung(starsOf(digest?.())));
  const { rung } = previous.options as ChaseOptions;
  if (rung === undefined) return undefined;
  if ((previous.result as Chase["result"] | undefined)?.outcome !== "won") return rung;
  return rung < topRung ? rung + 1 : undefined;
}

export async function setUp({ flags }: SetupContext<ChaseFlags>): Promise<Dealer<ChaseOptions>> {
  const climbing = flags.layout === "ladder" || flags.rung !== undefined;
  return {
    deal(round) {
      const rung = climbing ? rungOf(round, flags.rung) : undefined;
      if (rung !== undefined) return rungLayout(rung);
      const layout = flags.layout ?? (round.index === 0 && !round.seeded ? "standard" : "random");
      return layout === "standard" ? {} : randomLayout(round.random);
    },
  };
}
