import type { GameTypes, Rules } from "../engine/rules.ts";
import { checkOptions as checkChase } from "../games/chase/rules/check-options.ts";
import { type Chase, rules as chase } from "../games/chase/rules/rules.ts";
import { checkOptions as checkHangman } from "../games/hangman/rules/options.ts";
import { type Hangman, rules as hangman } from "../games/hangman/rules/rules.ts";
import { checkOptions as checkMaze } from "../games/maze/rules/check-options.ts";
import { rules as maze } from "../games/maze/rules/rules.ts";
import type { Maze } from "../games/maze/rules/types.ts";
import { checkOptions as checkMemory } from "../games/memory/rules/options.ts";
import { type Memory, rules as memory } from "../games/memory/rules/rules.ts";
import { type Turnstile, rules as turnstile } from "../games/turnstile/rules.ts";
import { checkOptions as checkTyping } from "../games/typing/rules/check-options.ts";
import { type Typing, rules as typing } from "../games/typing/rules/rules.ts";
import { type Walk, rules as walk } from "../games/walk/rules.ts";

// The catalogue loads whole games, screens and all, and on demand. A library needs rules, at once.
interface AllTypes {
  hangman: Hangman;
  memory: Memory;
  chase: Chase;
  maze: Maze;
  typing: Typing;
  walk: Walk;
  turnstile: Turnstile;
}

export type GameName = keyof AllTypes;

/** A game's `options`, `move`, `view`, `event` and `result`: `TypesOf<"hangman">["view"]`. */
export type TypesOf<Name extends GameName> = AllTypes[Name] & GameTypes;

/** Each game as a pure state machine. What is inside a state is not promised; its view is. */
export const rules: { readonly [Name in GameName]: Rules<AllTypes[Name]> } = {
  hangman,
  memory,
  chase,
  maze,
  typing,
  walk,
  turnstile,
};

export const optionCheckers: Readonly<Record<GameName, (options: unknown) => unknown>> = {
  hangman: checkHangman,
  memory: checkMemory,
  chase: checkChase,
  maze: checkMaze,
  typing: checkTyping,
  walk: () => ({}),
  turnstile: () => ({}),
};
