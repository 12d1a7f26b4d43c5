import type { Records } from "../../contract/records.ts";
import { truncate } from "../../text/layout.ts";
import { count } from "../../text/phrases.ts";
import { mergeInitials, readLearned } from "./initials.ts";
import { type MazeOptions, mapAt } from "./rules/options.ts";
import type { Maze } from "./rules/types.ts";
import { topTenDigest } from "./top-ten.ts";

/** Scores compete only with those made on the same terms. */
export function modeOf(options: MazeOptions): string {
  const { level = 1, ownMap, steps, speed = "normal" } = options;
  const maps = ownMap ? `map ${truncate(mapAt(options, level).name, 24)}` : "arcade";
  const start = level > 1 ? `${maps} from level ${level}` : maps;
  return [start, speed !== "normal" && speed, steps && "steps"].filter(Boolean).join(", ");
}

export const records: Records<Maze> = {
  // There is no outcome: every game ends with the last life, and a lost one could set no best.
  summarise: (options, { score, level, tick }) =>
    options.demo ? undefined : { mode: modeOf(options), figures: { score, level, ticks: tick } },
  ranking: { figure: "score", unit: "points", better: "higher" },
  digest: topTenDigest,
  readLearned,
  mergeLearned: mergeInitials,
  share: ({ figures: { score = 0, level = 1 } }) => `${count(score, "point")}, level ${level}`,
  statistics: async (results, learned) =>
    (await import("./statistics.ts")).statistics(results, learned),
};
