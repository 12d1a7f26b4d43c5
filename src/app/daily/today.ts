// How the daily games stand, whichever way they are shown.

import type { DailyGame, DailyReport } from "../../session/records/daily-report.ts";
import { count } from "../../text/phrases.ts";

export const nothingToShare =
  "Finish one of today's games, and a few lines that spoil nothing appear here.";

/** `2 of 5 done`. */
export function progressOf({ games }: DailyReport): string {
  return `${games.filter(({ result }) => result).length} of ${games.length} done`;
}

/** The first that is still to be played. */
export function nextGame({ games }: DailyReport): DailyGame | undefined {
  return games.find(({ result }) => !result);
}

/** What stands beneath the streak's figure. */
export function streakCaption({ streak, bestStreak }: DailyReport): string {
  return `${streak === 1 ? "day" : "days"} in a row, at best ${bestStreak}`;
}

export function streakSentence({ streak, bestStreak }: DailyReport): string {
  if (bestStreak === 0) return "Finish any one to start a streak.";
  return `Streak: ${count(streak, "day")}, at best ${bestStreak}.`;
}
