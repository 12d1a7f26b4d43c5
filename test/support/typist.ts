import { Match } from "../../src/engine/match.ts";
import { isRefused } from "../../src/engine/rules.ts";
import { rules } from "../../src/games/typing/rules/rules.ts";

const named = { " ": "space", "\n": "enter", "\t": "tab", "⌫": "backspace", "⌦": "delete-word" };

/** The moves that type some keys at an even pace. `⌫` deletes a character and `⌦` a word. */
export function movesFor(keys, interval = 200, start = 0) {
  return [...keys].map((key, index) => `${start + index * interval} ${named[key] ?? key}`);
}

/** A round of typing after some keys, or some moves. */
export function typed(options, keys) {
  const match = new Match(rules, typeof options === "string" ? { text: options } : options, "seed");
  for (const move of typeof keys === "string" ? movesFor(keys) : keys) {
    const played = match.apply(move);
    if (isRefused(played)) throw new Error(`${move}: ${played.refused}`);
  }
  return match;
}
