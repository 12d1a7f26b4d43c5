import * as v from "valibot";
import { checked, wholeNumber } from "../../../text/checked.ts";
import { printable } from "../../../text/printable.ts";
import { highestFirstLevel, speeds } from "./limits.ts";
import { checkRows, largestMap, longestMapName } from "./map-text.ts";
import type { MazeOptions } from "./options.ts";

function several<Item extends v.GenericSchema>(item: Item, most: number) {
  return v.pipe(v.array(item), v.minLength(1), v.maxLength(most));
}

function tuningSchema() {
  const ticks = wholeNumber(1, 10_000);
  const points = wholeNumber(0, 100_000);
  const speed = wholeNumber(1, 100);
  const tiles = wholeNumber(0, 100);
  const difficulty = v.object({
    speed,
    whim: wholeNumber(0, 100),
    scatterTicks: ticks,
    chaseTicks: ticks,
    potionTicks: ticks,
    releaseTicks: ticks,
    coinPoints: points,
    bonusPoints: v.optional(points),
  });
  return v.object({
    tickMilliseconds: wholeNumber(40, 1000),
    lives: wholeNumber(1, 99),
    extraLifeScores: v.optional(several(wholeNumber(1, 100_000_000), 20)),
    dotPoints: points,
    potionPoints: points,
    enemyPoints: points,
    runningSpeed: speed,
    warningTicks: ticks,
    restTicks: ticks,
    coinsPerLevel: wholeNumber(0, 10),
    coinTicks: ticks,
    coinNearest: tiles,
    coinFarthest: tiles,
    ambushTiles: tiles,
    flankTiles: tiles,
    shyTiles: tiles,
    demoTicks: ticks,
    levels: several(difficulty, 100),
  });
}

export function checkOptions(options: unknown): MazeOptions {
  const map = v.object({
    name: v.pipe(v.string(), v.maxLength(longestMapName), v.transform(printable)),
    rows: several(v.pipe(v.string(), v.maxLength(largestMap.width)), largestMap.height),
  });
  const schema = v.object({
    maps: several(map, 32),
    level: v.optional(wholeNumber(1, highestFirstLevel)),
    lastLevel: v.optional(wholeNumber(1, 1000)),
    lastTick: v.optional(wholeNumber(1, 1_000_000)),
    speed: v.optional(v.picklist(speeds)),
    steps: v.optional(v.boolean()),
    demo: v.optional(v.boolean()),
    ownMap: v.optional(v.boolean()),
    tuning: v.optional(tuningSchema()),
  });
  const valid = checked<MazeOptions>(schema, options);
  for (const [index, { rows }] of valid.maps.entries()) checkRows(rows, `map ${index + 1}`);
  return valid;
}
