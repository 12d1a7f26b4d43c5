import type { ListedGame } from "../../contract/manifest.ts";
import type { Finished } from "../../contract/records.ts";
import { catalogue } from "../../games/catalogue.ts";
import { addDays, daysInARow, localDate } from "../../text/calendar.ts";
import { count } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";
import type { Context } from "../context.ts";
import type { Profile } from "../formats/profile.ts";
import { resultsOf } from "./history.ts";
import type { Store } from "./store.ts";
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

function timelyDays(profiles: ReadonlyMap<string, Profile>): Map<string, string[]> {
  const days = new Map<string, string[]>();
  for (const [game, { derived }] of profiles) {
    for (const date of derived?.timelyDailies ?? [])
      days.set(date, [...(days.get(date) ?? []), game]);
  }
  return new Map([...days].sort(([one], [other]) => (one < other ? -1 : 1)));
}

function streaks(days: ReadonlyMap<string, unknown>, today: string) {
  const upTo = (last: string) => daysInARow(last, (date) => days.has(date));
  const ends = [...days.keys()].filter((date) => date < today && !days.has(addDays(date, 1)));
  return { streak: upTo(today), bestStreak: Math.max(upTo(today), ...ends.map(upTo)) };
}

/** The profile has it, unless many other dates have been played since. */
async function firstFinish(store: Store, game: string, profile: Profile | undefined, date: string) {
  if (!profile?.derived?.dailies.includes(date)) return undefined;
  const isIt = ({ daily }: Finished) => daily === date;
  return (
    profile.derived.latestDailies.find(isIt) ?? resultsOf(game, await store.history()).find(isIt)
  );
}

async function summaryOf({ load }: ListedGame, result: Finished): Promise<string> {
  const { records } = await load();
  const usual = [result.outcome, figureLabel(records, result)].filter(Boolean).join(", ");
  const marks = [result.helped && "with help", isRetry(result) && "retried"].filter(Boolean);
  const words = printable(records?.share?.(result) ?? usual) || "done";
  return marks.length > 0 ? `${words} (${marks.join(", ")})` : words;
}

function isRetry({ unranked }: Finished): boolean {
  return unranked === "you retried this daily game";
}

/** How the player stands with the daily games. It needs only the profiles, not the history. */
export async function dailyReport({ store, platform }: Context): Promise<DailyReport> {
  const date = localDate(platform.clock.date());
  const profiles = await store.currentProfiles(catalogue);
  const games = await Promise.all(
    catalogue
      .filter(({ daily }) => daily)
      .map(async (manifest) => {
        const result = await firstFinish(store, manifest.name, profiles.get(manifest.name), date);
        return { manifest, result, summary: result && (await summaryOf(manifest, result)) };
      }),
  );
  const days = timelyDays(profiles);
  const { streak, bestStreak } = streaks(days, date);
  const finished = games.flatMap(({ manifest, summary }) =>
    summary ? `${manifest.name}: ${summary}` : [],
  );
  const streakLine = streak > 1 ? [`Streak: ${count(streak, "day")}`] : [];
  const share = finished.length > 0 ? [`coinop daily ${date}`, ...finished, ...streakLine] : [];
  return { date, games, streak, bestStreak, days, share };
}

/** The streak and the games that are done today, which are known without loading any game. */
export async function dailyStanding({ store, platform }: Context) {
  const date = localDate(platform.clock.date());
  const profiles = await store.currentProfiles(catalogue);
  const done = [...profiles].filter(([, { derived }]) => derived?.dailies.includes(date));
  return { ...streaks(timelyDays(profiles), date), done: done.map(([game]) => game) };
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
