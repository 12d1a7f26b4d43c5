import type { ListedGame } from "../../contract/manifest.ts";
import type { Finished } from "../../contract/records.ts";
import { catalogue } from "../../games/catalogue.ts";
import { addDays, isDate, localDate } from "../../text/calendar.ts";
import { count } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";
import type { Context } from "../context.ts";
import { figureLabel } from "./wording.ts";

export interface DailyGame {
  readonly manifest: ListedGame;
  /** Today's first finish. */
  readonly result: Finished | undefined;
  /** A few words on it that spoil nothing. */
  readonly summary: string | undefined;
}

export interface DailyReport {
  readonly date: string;
  readonly games: readonly DailyGame[];
  /** Days in a row with a daily game, up to today or yesterday. */
  readonly streak: number;
  readonly bestStreak: number;
  /** For each date that counts toward a streak, the games that were finished. */
  readonly days: ReadonlyMap<string, readonly string[]>;
  readonly share: readonly string[];
}

/**
 * `--seed` can ask for any date's game. Only one played within a day of its date counts, which
 * allows for a game that runs past midnight, and for a change of time zone.
 */
function timelyDays(history: readonly Finished[]): Map<string, string[]> {
  const days = new Map<string, string[]>();
  for (const { daily, at, game } of history) {
    if (daily === undefined || !isDate(daily)) continue;
    const played = localDate(at);
    if (played < addDays(daily, -1) || played > addDays(daily, 1)) continue;
    days.set(daily, [...new Set([...(days.get(daily) ?? []), game])]);
  }
  return new Map([...days].sort(([one], [other]) => (one < other ? -1 : 1)));
}

function streaks(days: ReadonlyMap<string, unknown>, today: string) {
  const endingOn = new Map<string, number>();
  let bestStreak = 0;
  for (const date of [...days.keys()].filter((each) => each <= today)) {
    const length = (endingOn.get(addDays(date, -1)) ?? 0) + 1;
    endingOn.set(date, length);
    bestStreak = Math.max(bestStreak, length);
  }
  return { streak: endingOn.get(today) ?? endingOn.get(addDays(today, -1)) ?? 0, bestStreak };
}

async function summaryOf({ load }: ListedGame, result: Finished): Promise<string> {
  const { records } = await load();
  const usual = [result.outcome, figureLabel(records, result)].filter(Boolean).join(", ");
  const marks = [result.helped && "with help", isRetry(result) && "retried"].filter(Boolean);
  const words = printable(records?.share?.(result) ?? usual) || "done";
  return marks.length > 0 ? `${words} (${marks.join(", ")})` : words;
}

export function isRetry({ unranked }: Finished): boolean {
  return unranked === "you retried this daily game";
}

/** How the player stands with the daily games. */
export async function dailyReport({ store, platform }: Context): Promise<DailyReport> {
  const date = localDate(platform.clock.date());
  const dailies = (await store.history()).filter(({ daily }) => daily !== undefined);
  const todays = dailies
    .filter(({ daily }) => daily === date)
    .sort((one, other) => one.at - other.at);
  const games = await Promise.all(
    catalogue
      .filter(({ daily }) => daily)
      .map(async (manifest) => {
        const result = todays.find(({ game }) => game === manifest.name);
        return { manifest, result, summary: result && (await summaryOf(manifest, result)) };
      }),
  );
  const days = timelyDays(dailies);
  const { streak, bestStreak } = streaks(days, date);
  const finished = games.flatMap(({ manifest, summary }) =>
    summary ? `${manifest.name}: ${summary}` : [],
  );
  const streakLine = streak > 1 ? [`Streak: ${count(streak, "day")}`] : [];
  const share = finished.length > 0 ? [`coinop daily ${date}`, ...finished, ...streakLine] : [];
  return { date, games, streak, bestStreak, days, share };
}

/** What `coinop daily --json` prints. It leaves out a result's details, which would spoil the game. */
export function dailyJson({ date, games, streak, bestStreak, days, share }: DailyReport): object {
  const results = games.map(({ manifest, result, summary }) => ({
    game: manifest.name,
    done: result !== undefined,
    ...(result && {
      outcome: result.outcome,
      figures: result.figures,
      helped: result.helped === true,
      retried: isRetry(result),
      summary,
    }),
  }));
  return { date, results, streak, bestStreak, days: Object.fromEntries(days), share };
}
