import type { Direction, Point } from "../../../engine/grid.ts";
import type { StateOf, Transition } from "../../../engine/machine.ts";
import type { enemyMachine, playerMachine, potionMachine } from "./machines.ts";
import type { Layout, Tile } from "./map-graph.ts";
import type { MazeOptions } from "./options.ts";

export const enemyNames = ["Hound", "Stoat", "Fox", "Crow"] as const;
export type EnemyName = (typeof enemyNames)[number];

/** `ready` is a `wait` that ends the beat after a lost life or a level, so that a replay has it too. */
export type Move = Direction | "wait" | "ready";

export interface Player {
  tile: Tile;
  state: StateOf<typeof playerMachine>;
  heading: Direction | null;
  /** The one buffered turn, taken at the first opening. */
  turn: Direction | null;
}

export interface Enemy {
  readonly name: EnemyName;
  tile: Tile;
  state: StateOf<typeof enemyMachine>;
  heading: Direction | null;
  /** The ticks that it must still spend at home. */
  waits: number;
  /** Grows by its speed each tick, and pays 100 for a step. */
  stride: number;
}

export interface Potion {
  state: StateOf<typeof potionMachine>;
  ticksLeft: number;
  /** The enemies defeated since the last drink. */
  defeats: number;
}

/** A tick changes a copy of this, and never the one that it was given. */
export interface MazeState {
  readonly options: MazeOptions;
  layout: Layout;
  tiles: readonly string[];
  level: number;
  score: number;
  lives: number;
  tick: number;
  /** The tick at which everyone was last put in their starting places. */
  placedAt: number;
  /** The ticks since then in which no potion was in use. */
  waveClock: number;
  dots: number;
  dotsLeft: number;
  coinsShown: number;
  coin: { readonly tile: Tile; readonly ticksLeft: number } | null;
  player: Player;
  enemies: Enemy[];
  potion: Potion;
}

export interface Wave {
  readonly name: "scatter" | "chase";
  readonly ticksLeft: number;
}

export type EnemyView = Point & Readonly<Omit<Enemy, "tile">>;

export type Phase = "ready" | "playing" | "caught" | "cleared";

export interface MazeView {
  readonly tiles: readonly string[];
  readonly player: Point & Readonly<Omit<Player, "tile">>;
  readonly enemies: readonly EnemyView[];
  readonly potion: Readonly<Potion>;
  readonly coin: (Point & { readonly points: number; readonly ticksLeft: number }) | null;
  readonly wave: Wave;
  readonly phase: Phase;
  readonly score: number;
  readonly lives: number;
  readonly level: number;
  readonly dotsLeft: number;
  readonly tick: number;
}

/** Where and when something earned points. */
export interface Scored extends Point {
  readonly points: number;
  readonly tick: number;
}

export type MazeEvent =
  | Transition
  | (Scored & { readonly type: "dot" | "potion" | "coin" })
  | (Scored & { readonly type: "defeated"; readonly enemy: EnemyName })
  | { readonly type: "caught"; readonly enemy: EnemyName }
  | { readonly type: "cleared" | "ready"; readonly level: number }
  | { readonly type: "bonus"; readonly points: number }
  | { readonly type: "extra-life"; readonly lives: number; readonly tick: number }
  | { readonly type: "coin-appeared" | "potion-fading" | "potion-expired" };

export interface MazeResult {
  /** Only a game with a last level can be won. */
  readonly outcome: "won" | "lost";
  readonly score: number;
  readonly level: number;
  readonly ticks: number;
}

export interface MazeLearned {
  /** Who made each high score, with the latest to be entered last. */
  readonly initials?: readonly (readonly [resultId: string, initials: string])[];
}

export interface Maze {
  options: MazeOptions;
  state: MazeState;
  move: Move;
  view: MazeView;
  event: MazeEvent;
  result: MazeResult;
  learned: MazeLearned;
}
