import type { FlagValues } from "../../contract/flags.ts";
import { complain } from "../../node/terminal/output.ts";
import { dailyText } from "../../scenes/plain/daily.ts";
import { dailyJson, dailyReport } from "../../session/records/daily-report.ts";
import { printableJson } from "../../text/printable.ts";
import { asPlayer, loadContext } from "../context.ts";
import { standardPrinter, whoseLines, writeLines } from "../printer.ts";

export async function dailyCommand(given: FlagValues): Promise<void> {
  const context = await loadContext(given);
  context.warnings.forEach(complain);
  const report = await dailyReport(context);
  if (context.common.json) return writeLines([printableJson(dailyJson(report))]);
  const next = report.games.find(({ result }) => !result)?.manifest.name;
  const advice =
    next === undefined ? [] : ["", `To play one: coinop ${next} --daily${asPlayer(context)}`];
  return writeLines([
    ...whoseLines(context),
    ...dailyText(report, standardPrinter(context)),
    ...advice,
  ]);
}
