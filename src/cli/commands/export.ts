import type { FlagValues } from "../../contract/flags.ts";
import { nodePlatform } from "../../node/platform.ts";
import { complain, write, writeAll } from "../../node/terminal/output.ts";
import { formatCsv } from "../../session/formats/history-csv.ts";
import { formatResult } from "../../session/formats/history-lines.ts";
import { backUp } from "../../session/records/backing-up.ts";
import { Store } from "../../session/records/store.ts";
import { dataFolder } from "../data-folder.ts";

/** The settings are not parsed, so that a mistake in them cannot stop a backup. */
export async function exportCommand({ json, all }: FlagValues): Promise<void> {
  const platform = nodePlatform(dataFolder);
  const store = new Store(platform.storage, platform.clock, complain);
  if (all) return writeAll(await backUp(store, platform));
  const results = await store.history();
  return json ? writeAll(results.map(formatResult)) : write(formatCsv(results));
}
