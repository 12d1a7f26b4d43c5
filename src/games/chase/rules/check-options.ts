import { optional, strictObject } from "valibot";
import type { Point } from "../../../engine/grid.ts";
import { checked, wholeNumber } from "../../../text/checked.ts";
import { topRung } from "./ladder.ts";
import { type ChaseOptions, lastCell, lastPotionCell, sequenceModulus } from "./starting-places.ts";

const mostPar = 999;

function cellUpTo(last: Point) {
  return optional(strictObject({ x: wholeNumber(1, last.x), y: wholeNumber(1, last.y) }));
}

export function checkOptions(options: unknown): ChaseOptions {
  const schema = strictObject({
    player: cellUpTo(lastCell),
    enemy: cellUpTo(lastCell),
    potion: cellUpTo(lastPotionCell),
    r: optional(wholeNumber(1, sequenceModulus - 1)),
    par: optional(wholeNumber(1, mostPar)),
    rung: optional(wholeNumber(1, topRung)),
  });
  return checked(schema, options);
}
