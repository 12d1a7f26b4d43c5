import type { Context } from "../context.ts";
import { parseHistory } from "../formats/history-lines.ts";
import { partOf } from "../records/backing-up.ts";
import { historyName, importedSavesName, reportedDamageName } from "../stored-names.ts";
import { unlistPlayer } from "./changing.ts";
import type { Player } from "./players.ts";

/** Removes a player who has been backed up. Whatever a backup cannot carry stays where it is. */
export async function removePlayer({ players, settings }: Context, player: Player): Promise<void> {
  const store = await players.storeOf(player, () => {});
  const { storage } = store;
  const { files } = await partOf(store);
  const { damaged, newer } = parseHistory(storage.read(historyName) ?? "");
  unlistPlayer(players, player);
  const names = [
    ...files.map(({ file }) => file),
    ...storage
      .list("profiles")
      .map((file) => `profiles/${file}`)
      .filter((file) => file.endsWith(".json")),
    ...(damaged.length + newer.length === 0 ? [historyName] : []),
    importedSavesName,
    reportedDamageName,
  ];
  // A setting, which is everyone's, may name one of their word lists.
  const inUse = Object.values(settings);
  for (const name of names) if (!inUse.includes(storage.locate(name))) storage.remove(name);
}
