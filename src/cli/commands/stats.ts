import type { FlagValues } from "../../contract/flags.ts";
import { manifestNamed } from "../../games/catalogue.ts";
import { complain } from "../../node/terminal/output.ts";
import { statisticsJson, statisticsText } from "../../scenes/plain/statistics.ts";
import { printableJson } from "../../text/printable.ts";
import { loadContext } from "../context.ts";
import { standardPrinter, whoseLines, writeLines } from "../printer.ts";

export async function statsCommand({ game, ...given }: FlagValues): Promise<void> {
  const only = game === undefined ? undefined : manifestNamed(String(game));
  const context = await loadContext(given, only);
  context.warnings.forEach(complain);
  if (context.common.json)
    return writeLines([printableJson(await statisticsJson(context, only, given))]);
  return writeLines([
    ...whoseLines(context),
    ...(await statisticsText(context, standardPrinter(context), only, given)),
  ]);
}
