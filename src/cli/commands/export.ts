import type { FlagValues } from "../../contract/flags.ts";
import { findHome } from "../../node/storage/home.ts";
import { complain, write } from "../../node/terminal/output.ts";
import { formatCsv } from "../../session/formats/history-csv.ts";
import { formatResult, readHistory } from "../../session/records/history.ts";

export async function exportCommand({ json }: FlagValues): Promise<void> {
  const results = readHistory(findHome().history, complain);
  await write(json ? results.map(formatResult).join("") : formatCsv(results));
}
