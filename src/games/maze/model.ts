import type { Host } from "../../contract/host.ts";
import { type Banner, type Hold, recentEvents } from "./banner.ts";
import type { EndingModel } from "./ending.ts";
import { difficultyAt, isFading, type MazeOptions, mapAt, tuningOf } from "./rules/options.ts";
import type { EnemyName, EnemyView, Maze, MazeEvent, MazeView, Scored } from "./rules/types.ts";

/** How long a prize's points stay where it was taken. */
const prizeTicks = 7;
/** A coin blinks for its last ticks. */
const coinBlinkTicks = 14;

const habits: Readonly<Record<EnemyName, string>> = {
  Hound: "follows you",
  Stoat: "waylays you",
  Fox: "flanks you",
  Crow: "shies away",
};

/** What follows from the match alone. */
export interface Situation {
  readonly options: MazeOptions;
  readonly view: MazeView;
  readonly mapName: string;
  /** The share of a potion's time that is left, which is 0 unless one is in use. */
  readonly potionLeft: number;
  readonly fading: boolean;
  readonly coinPoints: number;
  /** Whether the coin is about to go. */
  readonly coinFading: boolean;
  /** The enemies and coins that have just been taken. */
  readonly prizes: readonly Scored[];
  /** The score that gives the next life. */
  readonly nextLife: number | undefined;
}

export interface Model extends Situation {
  readonly hold: Hold | undefined;
  /** The beats until the next tick, or 0 while none is due. */
  readonly beatsLeft: number;
  readonly banner: Banner | undefined;
  /** What the last tick did. */
  readonly latest: readonly MazeEvent[];
  /** The score to beat, from before this game. */
  readonly best: number | undefined;
  /** Only between games, so that choosing one loses nothing. */
  readonly offersSpeeds: boolean;
  readonly ending: EndingModel | undefined;
}

/** Before a life begins, and in a chase, an enemy's habit stands in place of its state. */
export function remarkOn({ name, state }: EnemyView, { phase }: MazeView): string {
  return state === "chasing" || phase === "ready" ? habits[name] : state;
}

function recentPrizes(host: Host<Maze>): Scored[] {
  const recent = recentEvents(host);
  return recent
    .slice(recent.findLastIndex(({ type }) => type === "ready") + 1)
    .flatMap((event) => (event.type === "defeated" || event.type === "coin" ? [event] : []))
    .filter(({ tick }) => host.view.tick - tick < prizeTicks);
}

export function situationOf(host: Host<Maze>): Situation {
  const { options, view } = host;
  const { potion, coin, level, score } = view;
  const { potionTicks, coinPoints } = difficultyAt(options, level);
  const isUsing = potion.state === "using";
  return {
    options,
    view,
    mapName: mapAt(options, level).name,
    potionLeft: isUsing ? potion.ticksLeft / potionTicks : 0,
    fading: isUsing && isFading(options, potion.ticksLeft),
    coinPoints,
    coinFading: coin !== null && coin.ticksLeft <= coinBlinkTicks,
    prizes: recentPrizes(host),
    nextLife: tuningOf(options).extraLifeScores?.find((needed) => needed > score),
  };
}
