import type { Speed } from "./limits.ts";

/** The numbers that change from level to level. A speed is steps in 100 ticks. */
export interface Difficulty {
  readonly speed: number;
  /** The chance in 100 that an enemy takes a random way at a junction. */
  readonly whim: number;
  readonly scatterTicks: number;
  readonly chaseTicks: number;
  readonly potionTicks: number;
  /** The gap between one enemy's leaving home and the next one's. */
  readonly releaseTicks: number;
  readonly coinPoints: number;
  /** For clearing the level. */
  readonly bonusPoints?: number | undefined;
}

/** Every number that the rules use. A match embeds them, so changing one spoils no replay. */
export interface Tuning {
  readonly tickMilliseconds: number;
  readonly lives: number;
  /** Reaching each of these scores gives another life. */
  readonly extraLifeScores?: readonly number[] | undefined;
  readonly dotPoints: number;
  readonly potionPoints: number;
  /** For the first enemy on a potion. Each further one is worth twice the last. */
  readonly enemyPoints: number;
  readonly runningSpeed: number;
  /** The end of a potion, during which the player is warned. */
  readonly warningTicks: number;
  /** How long a defeated enemy stays at home once no potion is in use. */
  readonly restTicks: number;
  readonly coinsPerLevel: number;
  readonly coinTicks: number;
  /** The fewest and the most steps from the player at which a coin appears. */
  readonly coinNearest: number;
  readonly coinFarthest: number;
  /** How far ahead of the player Stoat aims. */
  readonly ambushTiles: number;
  /** How far ahead of the player lies the point through which Fox mirrors Hound. */
  readonly flankTiles: number;
  /** How near Crow dares to come. */
  readonly shyTiles: number;
  /** Where a demo stops, since on some maps the bot could dodge for ever. */
  readonly demoTicks: number;
  /** From the first level on. The last holds for all that follow. */
  readonly levels: readonly Difficulty[];
}

type Row = readonly [number, number, number, number, number, number, number];

function difficultyOf(row: Row): Difficulty {
  const [speed, whim, scatterTicks, chaseTicks, potionTicks, releaseTicks, coinPoints] = row;
  return { speed, whim, scatterTicks, chaseTicks, potionTicks, releaseTicks, coinPoints };
}

const baseLevels = [
  // speed, whim, scatter, chase, potion, release, coin
  [67, 20, 50, 143, 43, 28, 300],
  [72, 16, 50, 143, 39, 24, 500],
  [76, 12, 43, 157, 36, 20, 700],
  [80, 10, 43, 171, 32, 17, 1000],
  [84, 8, 36, 186, 29, 14, 1500],
  [88, 7, 36, 200, 26, 12, 2000],
  [91, 6, 29, 214, 23, 10, 2500],
  [94, 5, 29, 229, 20, 8, 3000],
  [97, 5, 21, 243, 17, 7, 4000],
  [100, 5, 21, 257, 14, 6, 5000],
] as const;

/** For options that bring no tuning. Their replays do not hold it, so it must never change. */
export const baseTuning: Tuning = {
  tickMilliseconds: 140,
  lives: 3,
  dotPoints: 10,
  potionPoints: 50,
  enemyPoints: 200,
  runningSpeed: 50,
  warningTicks: 14,
  restTicks: 14,
  coinsPerLevel: 2,
  coinTicks: 64,
  coinNearest: 8,
  coinFarthest: 20,
  ambushTiles: 4,
  flankTiles: 2,
  shyTiles: 6,
  demoTicks: 6000,
  levels: baseLevels.map(difficultyOf),
};

// Fitted to the maps in their order, with the simulated players of the benchmark.
const levels = [
  // speed, whim, scatter, chase, potion, release, coin
  [56, 24, 57, 129, 50, 36, 300],
  [64, 20, 50, 143, 43, 28, 500],
  [70, 15, 43, 157, 36, 22, 700],
  [71, 15, 43, 157, 36, 21, 1000],
  [78, 12, 43, 171, 32, 18, 1500],
  [90, 7, 29, 200, 24, 12, 2000],
  [91, 7, 29, 214, 23, 11, 2500],
  [94, 6, 29, 229, 20, 9, 3000],
  [97, 5, 21, 243, 16, 7, 4000],
  [97, 5, 21, 257, 14, 6, 5000],
] as const;

const tickLengths: Readonly<Record<Speed, number>> = { slow: 210, normal: 140, fast: 100 };

/** The numbers of a new game. A speed changes nothing but the length of a tick. */
export function tuningAt(speed: Speed): Tuning {
  return {
    ...baseTuning,
    tickMilliseconds: tickLengths[speed],
    extraLifeScores: [5000, 15_000, 30_000, 50_000, 100_000],
    levels: levels.map((row, index) => ({ ...difficultyOf(row), bonusPoints: 500 * (index + 1) })),
  };
}
