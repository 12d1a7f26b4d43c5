import { type FlagValues, withFallbacks } from "../../contract/flags.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import type { Finished, Ranking, Statistics } from "../../contract/records.ts";
import { catalogue } from "../../games/catalogue.ts";
import type { Context } from "../../session/context.ts";
import { parseRemembered } from "../../session/formats/profile.ts";
import { resultsOf } from "../../session/records/history.ts";
import { type Totals, totalsOf } from "../../session/records/totals.ts";
import { gameDefaults } from "../../session/settings.ts";
import { localDate } from "../../text/calendar.ts";
import { alignColumns, truncate } from "../../text/layout.ts";
import { count, grouped } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";
import { type Line, span } from "../../ui/line.ts";
import { Style } from "../../ui/style.ts";

/** All the statistics of one game. */
export interface Report extends Statistics {
  readonly name: string;
  readonly totals: Totals;
  readonly ranking: Ranking | undefined;
  /** Whether the game keeps results at all. */
  readonly recorded: boolean;
}

async function reportOn(
  manifest: ListedGame,
  history: readonly Finished[],
  { store, platform, settings, common }: Context,
  given: FlagValues,
): Promise<Report> {
  const { name } = manifest;
  const { records } = await manifest.load();
  const all = resultsOf(name, history);
  const results = records?.narrow?.(all, given) ?? all;
  const profile = store.profile(name);
  const remembered = parseRemembered(manifest.flags, profile.flags);
  const flags = { ...remembered, ...gameDefaults(settings, manifest), ...given };
  const now = platform.clock.date();
  const own = await records?.statistics?.(
    results,
    profile.learned,
    withFallbacks(manifest.flags, flags),
    now,
    platform.files({ encoding: common.encoding }),
  );
  return {
    name,
    recorded: records !== undefined,
    ranking: records?.ranking,
    totals: totalsOf(results, records?.ranking, now),
    figures: own?.figures ?? {},
    pages: own?.pages ?? [],
  };
}

/** Reports on one game, or on all that keep results. */
export async function gatherReports(
  context: Context,
  given: FlagValues,
  only?: ListedGame,
): Promise<Report[]> {
  const history = context.store.history();
  const reports = await Promise.all(
    (only ? [only] : catalogue).map((manifest) => reportOn(manifest, history, context, given)),
  );
  return reports.filter(({ recorded }) => only || recorded);
}

function table([heading = [], ...rows]: readonly (readonly string[])[]): Line[] {
  return alignColumns([heading, ...rows]).map((row, index) =>
    index === 0 ? span(row, Style.muted) : row,
  );
}

function hasOutcomes({ won, drawn, lost }: Totals): boolean {
  return won + drawn + lost > 0;
}

function modeLabel(mode: string, width: number): string {
  return truncate(printable(mode), width);
}

function overviewRow({ name, totals, ranking }: Report): string[] {
  const decided = hasOutcomes(totals);
  const usual = totals.modes.find(({ best }) => best !== undefined);
  return [
    name,
    grouped(totals.games),
    decided ? grouped(totals.won) : "-",
    decided ? `${totals.streak} (${totals.bestStreak})` : "-",
    String(totals.dayStreak),
    usual && ranking
      ? truncate(`${usual.best} ${ranking.unit}, ${printable(usual.mode)}`, 33)
      : "-",
  ];
}

/** A line for each game. */
export function overviewLines(reports: readonly Report[]): Line[] {
  if (reports.every(({ totals }) => totals.games === 0)) {
    return ["No results yet. Finish a game, or bring some along with coinop import."];
  }
  return [
    ...table([["game", "played", "won", "streak", "days", "best"], ...reports.map(overviewRow)]),
    "",
    span("streak: wins in a row (and the longest)    days: days played in a row", Style.muted),
  ];
}

/** One game's totals, and a line for each of its modes. */
export function totalsLines({ name, totals, ranking }: Report): Line[] {
  if (totals.games === 0) return [`No finished game of ${name} yet.`];
  const decided = hasOutcomes(totals);
  const outcomes = decided
    ? [
        `${grouped(totals.won)} won`,
        `${grouped(totals.drawn)} drawn`,
        `${grouped(totals.lost)} lost`,
      ]
    : [];
  const helped = totals.helped > 0 ? [`${grouped(totals.helped)} with help`] : [];
  const streaks = decided
    ? [`Streak: ${count(totals.streak, "win")}, at best ${totals.bestStreak}.`]
    : [];
  const days = totals.dayStreak > 0 ? [`Played ${count(totals.dayStreak, "day")} in a row.`] : [];
  const rows = totals.modes.map(({ mode, games, won, best, bestAt }) => [
    modeLabel(mode, 30),
    grouped(games),
    ...(decided ? [grouped(won)] : []),
    best === undefined ? "-" : `${best} ${ranking?.unit}`,
    bestAt === undefined ? "" : localDate(bestAt),
  ]);
  return [
    span([`${count(totals.games, "game")} played`, ...outcomes, ...helped].join(", "), Style.bold),
    [...streaks, ...days].join(" "),
    "",
    ...table([["mode", "played", ...(decided ? ["won"] : []), "best", "set on"], ...rows]),
  ];
}
