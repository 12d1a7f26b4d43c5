import type { GameTypes } from "../engine/rules.ts";

/** A game as plain mode may see it. */
export interface Position<T extends GameTypes> {
  readonly options: T["options"];
  readonly view: T["view"];
  /** A room has no hints to offer. */
  readonly inRoom?: boolean;
}

/** A line that is taken away again, such as the word of a spelling test. */
export interface Glimpse {
  readonly text: string;
  readonly milliseconds: number;
}

/** A game in plain mode: whole lines, for screen readers and scripts. */
export interface Lines<T extends GameTypes> {
  /** How to play, and the position, which for a resumed game is not the first. */
  opening(position: Position<T>): string[];
  /** Follows the opening, and comes again for `?`. */
  glimpse?(position: Position<T>): Glimpse | undefined;
  /** Whether `help` or `quit` is meant as a move here. */
  isMove?(position: Position<T>, word: string): boolean;
  prompt(position: Position<T>): string;
  /** After each accepted move, a computer's too, and with no events after an undo. */
  after(position: Position<T>, events: readonly T["event"][]): string[];
  /** After the last move's own lines. `events` are the whole match's. */
  ending?(position: Position<T>, result: T["result"], events: readonly T["event"][]): string[];
  /** After the ending of a game that was just played: what `Records.digest` now has to tell. */
  progress?(position: Position<T>, digest: unknown): string[];
  /** The move that a line stands for, given the time from prompt to Enter, if not the line itself. */
  moveText?(line: string, milliseconds: number): string;
  /** The question that offers another round. Without one, plain mode ends with the game. */
  again?(position: Position<T>, result: T["result"]): string | undefined;
}
