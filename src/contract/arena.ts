import type { GameTypes } from "../engine/rules.ts";
import type { Outcome } from "./records.ts";

/** How bots meet an opponent, in a game for two. */
export interface Opponents<T extends GameTypes> {
  /** The built-in bot that the arena's contestant meets unless `--against` names another. */
  readonly usual: string;
  /** What users may write before a built-in bot's name, as they do when they choose players. */
  readonly prefix: string;
  /** The name by which an outside bot knows itself in a view. */
  readonly self: string;
  /** The same deal for two players of these names, in order of play. */
  between(options: T["options"], names: readonly string[]): T["options"];
  /** The seat that won, or undefined for a draw. */
  winner(result: T["result"]): number | undefined;
}

/** How a tournament ranks bots in a game that is played alone. */
export interface Scoring<T extends GameTypes> {
  /** What the score is, to follow "The score is the average of ". */
  readonly about: string;
  /** A tournament's game, where that differs from the one that the arena was dealt. */
  options?(dealt: T["options"]): T["options"];
  /** Higher is better, and never below the 0 that a forfeit gets. */
  score(result: T["result"], view: T["view"]): number;
}

/**
 * What the arena and tournaments need of a game. A dealer for the arena must deal from each
 * round's `random` what a new dealer would deal first, so that `--seed` brings that game back.
 */
export interface Arena<T extends GameTypes> {
  /** How it went for the contestant, who has the one seat that no computer has. */
  outcome(options: T["options"], result: T["result"]): Outcome;
  /** In a game for two. */
  readonly opponents?: Opponents<T>;
  /** Without it, a game that is played alone scores 1 for a win. */
  readonly scoring?: Scoring<T>;
}
