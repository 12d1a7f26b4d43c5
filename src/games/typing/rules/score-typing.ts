import { InputError } from "../../../engine/input-error.ts";
import { Match } from "../../../engine/match.ts";
import { isRefused } from "../../../engine/rules.ts";
import type { Options } from "./options.ts";
import { rules } from "./rules.ts";
import type { Figures } from "./state.ts";

/**
 * The seven figures of a text typed with moves such as `200 h`, or undefined if the moves stop
 * before the round does. Moves after its end are passed over; one that is refused throws.
 */
export function scoreTyping(
  text: string,
  moves: readonly string[],
  options: Pick<
    Options,
    "time" | "code" | "line" | "lazy" | "language" | "stopOnError" | "suddenDeath"
  > = {},
): Figures | undefined {
  const match = new Match(rules, { ...options, text }, "");
  for (const [index, move] of moves.entries()) {
    if (match.over) break;
    const played = match.apply(move);
    if (isRefused(played)) throw new InputError(`Move ${index + 1}: ${played.refused}`);
  }
  return match.result;
}
