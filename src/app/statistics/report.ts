import { type FlagValues, withFallbacks } from "../../contract/flags.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import type { Finished, Records, Statistics } from "../../contract/records.ts";
import type { GameTypes } from "../../engine/rules.ts";
import { catalogue } from "../../games/catalogue.ts";
import { playersFlags } from "../../session/chosen-flags.ts";
import type { Context } from "../../session/context.ts";
import { resultsOf } from "../../session/records/history.ts";
import { type Totals, totalsOf } from "../../session/records/totals.ts";
import { localDate } from "../../text/calendar.ts";

/** All the statistics of one game. */
export interface Report {
  readonly name: string;
  /** What the game itself adds, if anything. */
  readonly own: Statistics | undefined;
  readonly totals: Totals;
  /** Undefined for a game that keeps no results. */
  readonly records: Records<GameTypes> | undefined;
  /** Oldest first. */
  readonly results: readonly Finished[];
  /** Whether the flags left some results out. */
  readonly narrowed: boolean;
  /** The local date. */
  readonly today: string;
}

async function reportOn(
  manifest: ListedGame,
  history: readonly Finished[],
  context: Context,
  given: FlagValues,
): Promise<Report> {
  const { store, platform, common } = context;
  const { name } = manifest;
  const { records } = await manifest.load();
  const all = resultsOf(name, history);
  const results = records?.narrow?.(all, given) ?? all;
  const flags = playersFlags(context, manifest, given);
  const now = platform.clock.date();
  const shared = store.sharing(name);
  const own = await records?.statistics?.(
    shared === store ? results : resultsOf(name, await shared.history()),
    shared.progress.learned(name, records),
    withFallbacks(manifest.flags, flags),
    now,
    platform.files({ encoding: common.encoding }),
  );
  return {
    name,
    records,
    results,
    narrowed: results.length < all.length,
    today: localDate(now),
    totals: totalsOf(results, records?.ranking, now),
    own,
  };
}

/** Reports on one game, or on all that keep results. */
export async function gatherReports(
  context: Context,
  given: FlagValues,
  only?: ListedGame,
): Promise<Report[]> {
  const history = await context.store.history();
  const reports = await Promise.all(
    (only ? [only] : catalogue).map((manifest) => reportOn(manifest, history, context, given)),
  );
  return reports.filter(({ records }) => only || records);
}
