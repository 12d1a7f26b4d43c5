import * as v from "valibot";
import { checked } from "../../text/checked.ts";
import { printable } from "../../text/printable.ts";
import { flags } from "./manifest.ts";
import { checkRows, largestMap, longestMapName } from "./map-text.ts";
import type { MazeOptions } from "./options.ts";

function whole(least: number, most: number) {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

function several<Item extends v.GenericSchema>(item: Item, most: number) {
  return v.pipe(v.array(item), v.minLength(1), v.maxLength(most));
}

function tuningSchema() {
  const ticks = whole(1, 10_000);
  const points = whole(0, 100_000);
  const speed = whole(1, 100);
  const tiles = whole(0, 100);
  const difficulty = v.object({
    speed,
    whim: whole(0, 100),
    scatterTicks: ticks,
    chaseTicks: ticks,
    potionTicks: ticks,
    releaseTicks: ticks,
    coinPoints: points,
  });
  return v.object({
    tickMilliseconds: whole(40, 1000),
    lives: whole(1, 5),
    dotPoints: points,
    potionPoints: points,
    enemyPoints: points,
    runningSpeed: speed,
    warningTicks: ticks,
    restTicks: ticks,
    coinsPerLevel: whole(0, 10),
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
    level: v.optional(whole(flags.level.least, flags.level.most)),
    lastLevel: v.optional(whole(1, 1000)),
    steps: v.optional(v.boolean()),
    demo: v.optional(v.boolean()),
    ownMap: v.optional(v.boolean()),
    tuning: v.optional(tuningSchema()),
  });
  const valid = checked<MazeOptions>(schema, options);
  for (const [index, { rows }] of valid.maps.entries()) checkRows(rows, `map ${index + 1}`);
  return valid;
}
