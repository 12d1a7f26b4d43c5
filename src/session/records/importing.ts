import type { Finished, Imported } from "../../contract/records.ts";
import { InputError } from "../../engine/input-error.ts";
import { catalogue } from "../../games/catalogue.ts";
import { count, grouped, listed } from "../../text/phrases.ts";
import { checkLineLengths } from "../../text/sheet.ts";
import type { Context } from "../context.ts";
import { type Backup, parseBackup } from "../formats/backup.ts";
import { parseCsv } from "../formats/history-csv.ts";
import { parseResultLines } from "../formats/history-lines.ts";
import { StorageError } from "../storage.ts";
import { historyName } from "../stored-names.ts";
import { historyReader } from "./derived.ts";
import { appendResults, readHistoryText, withoutRepeats } from "./history.ts";
import { restoreFiles } from "./restoring.ts";

const mostSkipsShown = 100;

export interface ImportReport {
  /** What happened, for the user. */
  readonly lines: string[];
  /** Whether there were rows, and none could be used. */
  readonly failed: boolean;
}

async function parseResults(text: string, name: string): Promise<Imported> {
  checkLineLengths(text, name);
  const ours = /^\s*\{/.test(text) ? parseResultLines(text) : parseCsv(text);
  if (ours) return ours;
  const forms = ["coinop's own export"];
  for (const manifest of catalogue) {
    const importer = await (await manifest.load()).records?.importer?.();
    const imported = importer?.read(text);
    if (imported) return imported;
    if (importer) forms.push(importer.reads);
  }
  throw new InputError(`${name} is not ${listed(forms, "or")}: no header of either was found.`);
}

function describe({ results, skipped }: Imported, added: readonly Finished[]): string[] {
  const known = results.length - added.length;
  const unlisted = skipped.length - mostSkipsShown;
  const already = known > 0 ? ` ${grouped(known)} already in the history.` : "";
  return [
    `Added ${count(added.length, "result")}.${already}`,
    ...(skipped.length > 0 ? [`Skipped ${count(skipped.length, "row")}:`] : []),
    ...skipped.slice(0, mostSkipsShown).map(({ line, cause }) => `  line ${line}: ${cause}`),
    ...(unlisted > 0 ? [`  and ${grouped(unlisted)} more`] : []),
  ];
}

/** Merges a backup, or an export of ours or of another program. `name` is for messages. */
export async function importText(
  context: Context,
  text: string,
  name: string,
): Promise<ImportReport> {
  const { store } = context;
  const backup: Backup | undefined = parseBackup(text, name);
  const imported = backup ?? (await parseResults(text, name));
  await store.storage.load?.(historyName);
  const before = readHistoryText(store.storage, store.warn);
  const known = new Set(before.results.map(({ id }) => id));
  const added = withoutRepeats(imported.results, new Set(known));
  const lines = describe(imported, added);
  let written = 0;
  try {
    // The files come first, since they are merged by which results are new.
    if (backup) lines.push(...(await restoreFiles(context, backup, { known, added })));
    written = appendResults(store.storage, added);
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    throw new StorageError(
      `cannot write to ${store.storage.locate("")}: ${error.message}. Import the file again to finish.`,
    );
  }
  // Now, so that the next game starts at once.
  const whole = { results: [...before.results, ...added], length: before.length + written };
  await store.profiles.ofGames(catalogue, historyReader(store.storage, whole));
  return { lines, failed: !backup && imported.results.length === 0 && imported.skipped.length > 0 };
}
