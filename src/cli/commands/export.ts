import type { FlagValues } from "../../contract/flags.ts";
import { nodePlatform } from "../../node/platform.ts";
import { complain, write, writeAll } from "../../node/terminal/output.ts";
import { formatCsv } from "../../session/formats/history-csv.ts";
import { formatResult } from "../../session/formats/history-lines.ts";
import { Players } from "../../session/players/players.ts";
import { backUp } from "../../session/records/backing-up.ts";
import { dataFolder } from "../data-folder.ts";

/** The settings are not parsed, so that a mistake in them cannot stop a backup. */
export async function exportCommand({ json, all, as }: FlagValues): Promise<void> {
  const platform = nodePlatform(dataFolder);
  const players = new Players(platform.storage, platform.clock);
  const only = as === undefined ? undefined : players.named(String(as));
  const store = await players.storeOf(only ?? players.current(), complain);
  if (all) return writeAll(await backUp({ platform, players, store }, only));
  const results = await store.history();
  return json ? writeAll(results.map(formatResult)) : write(formatCsv(results));
}
