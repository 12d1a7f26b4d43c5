// The household has a store of its own, with a copy of each result of the games that it shares. So
// a top ten costs the same for thirty players as for one, and outlasts a player who is removed.

import { catalogue } from "../../games/catalogue.ts";
import { appendResults, withoutRepeats } from "../records/history.ts";
import { joinLearned } from "../records/progress.ts";
import { Store } from "../records/store.ts";
import { historyName, householdFolder } from "../stored-names.ts";
import type { Players } from "./players.ts";

export const sharedGames = catalogue.filter(({ household }) => household);

/** Gives the household what it lacks of one player's shared games. */
export async function shareWith(household: Store, own: Store): Promise<void> {
  const isShared = ({ game }: { game: string }) => sharedGames.some(({ name }) => name === game);
  const results = (await own.history()).filter(isShared);
  const known = new Set((await household.history()).map(({ id }) => id));
  appendResults(household.storage, withoutRepeats(results, known));
  for (const { name, load } of sharedGames) {
    const { records = {} } = await load();
    const theirs = own.progress.read(name, records);
    if (theirs.learned === undefined) continue;
    household.progress.rewrite(name, records, (ours) => ({
      ...ours,
      learned: joinLearned(ours, theirs, records, true),
    }));
  }
  await household.currentProfiles(sharedGames);
}

/** The household's store, which begins with all that the players have. */
export async function foundHousehold(
  players: Players,
  warn: (message: string) => void,
): Promise<Store> {
  const household = new Store(players.storage, players.clock, warn, householdFolder);
  if (household.storage.stamp(historyName)) return household;
  for (const player of players.all())
    await shareWith(household, await players.storeOf(player, warn));
  household.storage.append(historyName, "");
  return household;
}
