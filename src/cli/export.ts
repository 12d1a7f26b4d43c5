import type { FlagValues } from "../contract/flags.ts";
import { formatResult, readHistory } from "../store/history.ts";
import { formatCsv } from "../store/history-csv.ts";
import { findHome } from "../store/home.ts";
import { complain, write } from "../terminal/output.ts";

export async function exportCommand({ json }: FlagValues): Promise<void> {
  const results = readHistory(findHome().history, complain);
  await write(json ? results.map(formatResult).join("") : formatCsv(results));
}
