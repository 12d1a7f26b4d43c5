import { itemAt } from "../../../engine/lists.ts";
import type { Speed } from "./limits.ts";
import { baseTuning, type Difficulty, type Tuning } from "./tuning.ts";

export interface MazeMap {
  readonly name: string;
  /** As in a map file. */
  readonly rows: readonly string[];
}

export interface MazeOptions {
  /** One a level, going round. */
  readonly maps: readonly MazeMap[];
  /** The level to start at: 1 unless given. */
  readonly level?: number | undefined;
  /** Clearing this level wins the game. Without one, it goes on while there are lives. */
  readonly lastLevel?: number | undefined;
  /** Being alive at this tick wins the game. */
  readonly lastTick?: number | undefined;
  /** The name of the tuning's tick length, which has records of its own. `normal` unless given. */
  readonly speed?: Speed | undefined;
  /** Whether ticks wait for the player, which has records of its own. */
  readonly steps?: boolean | undefined;
  /** Whether the computer plays. */
  readonly demo?: boolean | undefined;
  /** Whether the map is the player's own, which has records of its own. */
  readonly ownMap?: boolean | undefined;
  readonly tuning?: Tuning | undefined;
}

export function tuningOf(options: MazeOptions): Tuning {
  return options.tuning ?? baseTuning;
}

export function difficultyAt(options: MazeOptions, level: number): Difficulty {
  const { levels } = tuningOf(options);
  return itemAt(levels, Math.min(level, levels.length) - 1);
}

export function mapAt({ maps }: MazeOptions, level: number): MazeMap {
  return itemAt(maps, (level - 1) % maps.length);
}

/** Whether a potion is so near its end that the player is warned. */
export function isFading(options: MazeOptions, ticksLeft: number): boolean {
  return ticksLeft <= tuningOf(options).warningTicks;
}

/** Some ticks as seconds, to one decimal. */
export function secondsOf(options: MazeOptions, ticks: number): string {
  return ((ticks * tuningOf(options).tickMilliseconds) / 1000).toFixed(1);
}
