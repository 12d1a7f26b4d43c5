import type { ValuesOf } from "../../contract/flags.ts";
import type { Dealer, SetupContext } from "../../contract/setup.ts";
import type { flags } from "./manifest.ts";
import { randomLayout } from "./random-places.ts";
import type { ChaseOptions } from "./rules/starting-places.ts";

export type ChaseFlags = ValuesOf<typeof flags>;

export async function setUp({ flags }: SetupContext<ChaseFlags>): Promise<Dealer<ChaseOptions>> {
  return {
    deal({ index, seeded, random }) {
      const layout = flags.layout ?? (index === 0 && !seeded ? "standard" : "random");
      return layout === "standard" ? {} : randomLayout(random);
    },
  };
}
