import { integer, maxValue, minValue, number, optional, pipe, strictObject } from "valibot";
import type { ValuesOf } from "../../contract/flags.ts";
import type { Dealer, Setting } from "../../contract/setup.ts";
import type { Point } from "../../engine/grid.ts";
import { checked } from "../../text/checked.ts";
import { type ChaseOptions, lastCell, lastPotionCell, sequenceModulus } from "./layout.ts";
import type { flags } from "./manifest.ts";
import { randomLayout } from "./random-layout.ts";

export type ChaseFlags = ValuesOf<typeof flags>;

const mostPar = 999;

export async function setUp({ flags }: Setting<ChaseFlags>): Promise<Dealer<ChaseOptions>> {
  return {
    deal({ index, seeded, random }) {
      const layout = flags.layout ?? (index === 0 && !seeded ? "standard" : "random");
      return layout === "standard" ? {} : randomLayout(random);
    },
  };
}

function upTo(most: number) {
  return pipe(number(), integer(), minValue(1), maxValue(most));
}

function cellUpTo(last: Point) {
  return optional(strictObject({ x: upTo(last.x), y: upTo(last.y) }));
}

export function checkOptions(options: unknown): ChaseOptions {
  const schema = strictObject({
    player: cellUpTo(lastCell),
    enemy: cellUpTo(lastCell),
    potion: cellUpTo(lastPotionCell),
    r: optional(upTo(sequenceModulus - 1)),
    par: optional(upTo(mostPar)),
  });
  return checked(schema, options);
}
