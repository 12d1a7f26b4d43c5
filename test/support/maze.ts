import { Match } from "../../src/engine/match.ts";
import { rules } from "../../src/games/maze/rules/rules.ts";
import { baseTuning } from "../../src/games/maze/rules/tuning.ts";

/** Enemies that step on every tick, take no random way, and all but Hound stay at home. */
const foreseeable = { speed: 100, whim: 0, releaseTicks: 10_000 };

/** A match on a small map. `level` and `tuning` replace some of the numbers. */
export function matchOn(rows, { level = {}, tuning = {}, ...options } = {}) {
  const levels = [{ ...baseTuning.levels[0], ...foreseeable, ...level }];
  const maps = [{ name: "test", rows }];
  return new Match(
    rules,
    { maps, tuning: { ...baseTuning, coinsPerLevel: 0, levels, ...tuning }, ...options },
    "test",
  );
}

/** Plays moves that are separated by spaces, and returns the view after the last. */
export function play(match, moves) {
  for (const move of moves.trim().split(/ +/)) match.apply(move);
  return match.view;
}

/** Waits until the view is as wanted, and returns the ticks that this took. */
export function waitUntil(match, wanted) {
  const from = match.view.tick;
  while (!wanted(match.view)) {
    if (match.over || match.view.tick - from > 1000) throw new Error(`never: ${wanted}`);
    match.apply("wait");
  }
  return match.view.tick - from;
}

export function eventsOf(match, type) {
  return match.events.filter((event) => event.type === type);
}
