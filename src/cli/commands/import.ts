import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { readPipedText, readText } from "../../node/files/text.ts";
import { complain, print } from "../../node/terminal/output.ts";
import { importText } from "../../session/records/importing.ts";
import { loadContext } from "../context.ts";

/** About the longest text that Node can hold, and so the longest history that it can export. */
const mostMebibytes = 500;

function ownExportLimit(opening: string): number | undefined {
  return /^\W{0,3}format\b/.test(opening) ? mostMebibytes : undefined;
}

export async function importCommand(given: FlagValues): Promise<void> {
  const context = await loadContext(given);
  context.warnings.forEach(complain);
  const name = String(given.file);
  // Exports are UTF-8, so the setting that suits the user's own texts would spoil them.
  const encoding = given.encoding === undefined ? undefined : String(given.encoding);
  const text =
    name === "-"
      ? await readPipedText(encoding, ownExportLimit)
      : readText(name, encoding, ownExportLimit);
  const { lines, failed } = await importText(context, text, name);
  await print(lines);
  if (failed) throw new InputError(`No row of ${name} could be used.`);
}
