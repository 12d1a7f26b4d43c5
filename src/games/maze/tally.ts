import type { MazeEvent } from "./types.ts";

/** What a game's score was made of. */
export function tally(events: readonly MazeEvent[]): Record<"dots" | "enemies" | "coins", number> {
  const times = (wanted: MazeEvent["type"]) => events.filter(({ type }) => type === wanted).length;
  return { dots: times("dot"), enemies: times("defeated"), coins: times("coin") };
}
