import type { Random } from "./random.ts";
import type { GameTypes } from "./rules.ts";

/**
 * A search that yields every millisecond or so of work, so that a screen can run it between keys.
 * It is bounded by nodes and never by time, so that it is repeatable.
 */
export type Thinking<Answer> = Generator<void, Answer, void>;

/** Runs a search to its end. */
export function finishThinking<Answer>(thinking: Thinking<Answer>): Answer {
  for (;;) {
    const step = thinking.next();
    if (step.done) return step.value;
  }
}

export interface Advice<Move> {
  readonly move: Move;
  /** A short sentence for a person who asked for a hint. */
  readonly note?: string;
}

export interface Bot<T extends GameTypes> {
  /** `events` is all that has happened in the match; a bot may be asked first in mid-game. */
  choose(view: T["view"], events: readonly T["event"][]): Thinking<Advice<T["move"]>>;
}

/** A game's bots. They get `Known`, the public part of the options, and never the state. */
export interface Bots<T extends GameTypes, Known = unknown> {
  readonly names: readonly string[];
  known(options: T["options"]): Known;
  create(name: string, known: Known, random: Random): Bot<T>;
  /** The bot whose choice `?` gives as a hint. */
  readonly adviser?: string;
  /** Whether a game with these options has hints, if not every one does. */
  advises?(options: T["options"]): boolean;
  /** For each seat, the bot that plays it, or undefined for a person. */
  seated?(options: T["options"]): readonly (string | undefined)[];
}
