// Everyone's last seven days, for a parent.

import type { ListedGame } from "../../contract/manifest.ts";
import type { Finished } from "../../contract/records.ts";
import { catalogue } from "../../games/catalogue.ts";
import { type Context, playingAs } from "../../session/context.ts";
import type { Player } from "../../session/players/players.ts";
import { dailyStanding } from "../../session/records/daily-report.ts";
import { beats, rankedValue } from "../../session/records/ranking.ts";
import { addDays, localDate } from "../../text/calendar.ts";
import { alignColumns, padStart, truncate } from "../../text/layout.ts";
import { count, grouped } from "../../text/phrases.ts";

const weekdays = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];

export interface PlayersWeek {
  readonly player: Player;
  /** How many games were finished on each day. */
  readonly days: readonly number[];
  /** The games that were played, each with a few words on how it went. */
  readonly games: readonly { readonly name: string; readonly recap: string }[];
  /** Days in a row with a daily game. */
  readonly streak: number;
}

export interface Week {
  /** As `Mon`. The last is today. */
  readonly days: readonly string[];
  readonly players: readonly PlayersWeek[];
  /** The most games that anyone finished on one day. */
  readonly busiest: number;
}

async function recapOf({ load }: ListedGame, results: readonly Finished[]): Promise<string> {
  const { recap, ranking } = (await load()).records ?? {};
  let words = recap?.(results);
  if (results.some(({ outcome }) => outcome !== undefined)) {
    words ??= `${grouped(results.filter(({ outcome }) => outcome === "won").length)} won`;
  }
  const values = results.flatMap((result) => rankedValue(result, ranking) ?? []);
  if (ranking && values.length > 0) {
    const best = values.reduce((one, other) => (beats(other, one, ranking) ? other : one));
    words ??= `best ${grouped(best)} ${ranking.unit}`;
  }
  return [count(results.length, "game"), words].filter(Boolean).join(", ");
}

async function playersWeek(context: Context, dates: readonly string[]): Promise<PlayersWeek> {
  const start = new Date(`${dates[0]}T00:00`).getTime();
  const recent = (await context.store.history()).filter(
    ({ at }) => at >= start && dates.includes(localDate(at)),
  );
  const games = [];
  for (const manifest of catalogue) {
    const results = recent.filter(({ game }) => game === manifest.name);
    if (results.length > 0)
      games.push({ name: manifest.name, recap: await recapOf(manifest, results) });
  }
  const days = dates.map((date) => recent.filter(({ at }) => localDate(at) === date).length);
  return { player: context.player, days, games, streak: (await dailyStanding(context)).streak };
}

export async function weekOf(context: Context): Promise<Week> {
  const today = localDate(context.platform.clock.date());
  const dates = weekdays.map((_, index) => addDays(today, index + 1 - weekdays.length));
  const players: PlayersWeek[] = [];
  for (const player of context.players.all()) {
    players.push(await playersWeek(await playingAs(context, player), dates));
  }
  return {
    days: dates.map((date) => weekdays[new Date(`${date}T12:00`).getDay()] ?? ""),
    players,
    busiest: Math.max(...players.flatMap(({ days }) => days)),
  };
}

/** A table of the games on each day, and then what each player played. */
export function weekLines({ days, players }: Week): string[] {
  const rows = players.map(({ player, days: games, streak }) => [
    truncate(player.name, 24),
    ...games.map((number) => padStart(number === 0 ? "-" : String(number), 3)),
    streak > 0 ? count(streak, "day") : "-",
  ]);
  const recaps = players.flatMap(({ player, games }) =>
    games.length > 0
      ? ["", player.name, ...games.map(({ name, recap }) => `  ${name}: ${recap}`)]
      : [],
  );
  return [...alignColumns([["Games", ...days, "Daily streak"], ...rows]), ...recaps];
}
