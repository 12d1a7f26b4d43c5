import { afterEach, expect, test, vi } from "vitest";
import { Match } from "../../engine/match.ts";
import { game } from "../../games/chase/game.ts";
import { OutsideContestant } from "./outside.ts";
import { referee } from "./referee.ts";

afterEach(() => vi.useRealTimers());

/** Plays until the bot is withdrawn. Its five seconds pass as soon as it says that it hangs. */
async function gamesUntilWithdrawn(moves) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const listener = { log: () => vi.advanceTimersByTime(5000), warn() {} };
  const bot = new OutsideContestant(`${moves} read _; echo hanging >&2; exec sleep 60`, listener);
  const causes = [];
  while (!bot.withdrawn) {
    causes.push((await referee(game, new Match(game.rules, {}, "seed"), [bot])).cause);
  }
  expect(new Set(causes)).toEqual(new Set([expect.stringContaining("does it flush")]));
  return causes.length;
}

test("a bot that never flushes is waited for in three games", async () => {
  expect(await gamesUntilWithdrawn("")).toBe(3);
});

test("a bot that hangs in the middle of every game is waited for in ten", async () => {
  expect(await gamesUntilWithdrawn("read _; echo left;")).toBe(10);
});
