import type { Game } from "../contract/game.ts";
import type { Manifest } from "../contract/manifest.ts";
import { InputError } from "../engine/input-error.ts";
import { isDate, localDate } from "../text/calendar.ts";
import type { Context } from "./context.ts";
import type { Resumed } from "./records/saves.ts";
import type { Store } from "./records/store.ts";

/** The date of the daily game that the flags ask for. A date is its seed, so `--seed` can ask too. */
export function dailyDateOf({ common, platform }: Context, manifest: Manifest): string | undefined {
  if (common.daily) return localDate(platform.clock.date());
  return manifest.daily && common.seed !== undefined && isDate(common.seed)
    ? common.seed
    : undefined;
}

/** The unfinished attempt at a day's game. Format 1 kept it in the game's ordinary save. */
export function savedDaily(
  store: Store,
  name: string,
  game: Game,
  date: string,
): Resumed | undefined {
  const saves = store.saves().filter((save) => save.game === name && (save.slot ?? date) === date);
  for (const save of saves) {
    try {
      const resumed = store.resume(save, game);
      if (resumed.daily !== date) continue;
      if (resumed.warning) store.warn(resumed.warning);
      return resumed;
    } catch (error) {
      // A save that cannot be read is set aside, with a message, when the new one is written.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}
