import type { Random } from "./random.ts";

/** Something that happened during a move. */
export interface GameEvent {
  readonly type: string;
}

/** The types of one game, named together so that shared code needs a single type parameter. */
export interface GameTypes {
  /** All that the rules need to start: plain JSON, which saves and replays embed. */
  options: unknown;
  state: unknown;
  move: unknown;
  /** All that a screen or a bot may know. */
  view: unknown;
  event: GameEvent;
  result: unknown;
  /** What the game keeps of a player beyond their results, such as bookmarks. The rules never see it. */
  learned?: unknown;
}

export interface Played<T extends GameTypes> {
  readonly state: T["state"];
  readonly events: readonly T["event"][];
}

/** A move that was not taken, with the reason to show the player. */
export interface Refused {
  readonly refused: string;
}

/** A game as a pure state machine. No method changes its arguments. */
export interface Rules<T extends GameTypes> {
  start(options: T["options"], random: Random): T["state"];
  play(state: T["state"], move: T["move"], random: Random): Played<T> | Refused;
  view(state: T["state"]): T["view"];
  /** The seat whose move it is, counted from 0. */
  toMove(state: T["state"]): number;
  result(state: T["state"]): T["result"] | undefined;
  /** `state` is for a game whose options change what a move is. */
  parseMove(text: string, state?: T["state"]): T["move"] | Refused;
  formatMove(move: T["move"]): string;
  /**
   * Options that were stored in an older format, changed so that today's rules play them as that
   * format's did. They are not checked yet.
   */
  upgradeOptions?(options: unknown, format: number): unknown;
  /** Whether moves may be taken back. */
  readonly undoable?: boolean;
}

export function refuse(reason: string): Refused {
  return { refused: reason };
}

export function isRefused(value: unknown): value is Refused {
  // Every move comes this way thrice, and `in` is slow on values of many shapes.
  return (value as Partial<Refused> | null | undefined)?.refused !== undefined;
}
