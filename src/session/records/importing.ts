import type { Imported, Skipped } from "../../contract/records.ts";
import { InputError } from "../../engine/input-error.ts";
import { catalogue } from "../../games/catalogue.ts";
import { numberedLines } from "../../text/numbered-lines.ts";
import { count, grouped, listed } from "../../text/phrases.ts";
import { checkLineLengths } from "../../text/sheet.ts";
import { type Context, playingAs } from "../context.ts";
import { type Backup, type BackupPart, parseBackup } from "../formats/backup.ts";
import { parseCsv } from "../formats/history-csv.ts";
import { parseResultLines } from "../formats/history-lines.ts";
import { foundHousehold, shareWith } from "../players/household.ts";
import { receivePlayers } from "../players/receiving.ts";
import { StorageError } from "../storage.ts";
import { historyName } from "../stored-names.ts";
import { type FileKind, kindOf } from "./backing-up.ts";
import { historyReader } from "./derived.ts";
import { appendResults, readHistoryText, withoutRepeats } from "./history.ts";
import { nothingMerged, restoreFiles } from "./restoring.ts";

const mostSkipsShown = 100;

export interface ImportReport {
  /** What happened, for the user. */
  readonly lines: string[];
  /** Whether there were rows, and none could be used. */
  readonly failed: boolean;
}

async function parseResults(text: string, name: string): Promise<Imported> {
  checkLineLengths(text, name);
  const ours = /^\s*\{/.test(text) ? parseResultLines(numberedLines(text)) : parseCsv(text);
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

function describeSkipped(skipped: readonly Skipped[]): string[] {
  const unlisted = skipped.length - mostSkipsShown;
  return [
    ...(skipped.length > 0 ? [`Skipped ${count(skipped.length, "row")}:`] : []),
    ...skipped.slice(0, mostSkipsShown).map(({ line, cause }) => `  line ${line}: ${cause}`),
    ...(unlisted > 0 ? [`  and ${grouped(unlisted)} more`] : []),
  ];
}

/** Merges results, and any files, into the context's store. The first line is on the results. */
async function merge(
  context: Context,
  { results, files }: Pick<BackupPart, "results"> & Partial<BackupPart>,
  moved = new Map<string, string>(),
): Promise<[string, ...string[]]> {
  const { store } = context;
  await store.storage.load?.(historyName);
  const before = readHistoryText(store.storage, store.warn);
  const known = new Set(before.results.map(({ id }) => id));
  const added = withoutRepeats(results, new Set(known));
  // The files come first, since they are merged by which results are new.
  const onFiles = files ? await restoreFiles(context, files, { known, added }, moved) : [];
  const written = appendResults(store.storage, added);
  // Now, so that the next game starts at once.
  const whole = { results: [...before.results, ...added], length: before.length + written };
  await store.profiles.ofGames(catalogue, historyReader(store.storage, whole));
  if (store.household) await shareWith(store.household, store);
  const repeats = results.length - added.length;
  const already = repeats > 0 ? ` ${grouped(repeats)} already in the history.` : "";
  return [`Added ${count(added.length, "result")}.${already}`, ...onFiles];
}

async function mergePlayers(context: Context, backup: Backup): Promise<string[]> {
  const { players, store, common } = context;
  const arrivals = await receivePlayers(context, backup.players);
  const ofKind = (kind: FileKind) => backup.files.filter(({ file }) => kindOf(file) === kind);
  const isWhole = common.as === undefined || backup.players.length === 1;
  // First, since the household's copy of a result has the players' present names.
  if (isWhole && backup.results.length > 0) {
    const household = await foundHousehold(players, store.warn);
    await merge({ ...context, store: household }, { ...backup, files: ofKind("progress") });
  }
  const moved = new Map<string, string>();
  const lines: string[] = [];
  for (const [index, { part, player }] of arrivals.entries()) {
    // Anyone's shelf may name an opened file, and the settings may name anyone's list.
    const opened = index === 0 ? ofKind("opened file") : [];
    const settings = isWhole && index === arrivals.length - 1 ? ofKind("settings") : [];
    const own = { results: part.results, files: [...opened, ...part.files, ...settings] };
    const [onResults, ...rest] = await merge(await playingAs(context, player), own, moved);
    lines.push(`${player.name}: ${onResults}`, ...rest.filter((line) => line !== nothingMerged));
  }
  return lines;
}

/** Merges a backup, or an export of ours or of another program. `name` is for messages. */
export async function importText(
  context: Context,
  text: string,
  name: string,
): Promise<ImportReport> {
  const backup = parseBackup(text, name);
  const imported = backup ?? (await parseResults(text, name));
  const { results, skipped } = imported;
  const missing = backup?.missingLines ?? 0;
  const cutOff =
    missing > 0 ? [`The backup is cut off: it lacks its last ${count(missing, "line")}.`] : [];
  const failed = !backup && results.length === 0 && skipped.length > 0;
  try {
    if (backup?.hasPlayers) {
      const merged = await mergePlayers(context, backup);
      return { lines: [...merged, ...describeSkipped(skipped), ...cutOff], failed };
    }
    const [onResults, ...onFiles] = await merge(context, imported);
    const whose = context.shownPlayer ? `${context.player.name}: ` : "";
    return {
      lines: [whose + onResults, ...describeSkipped(skipped), ...onFiles, ...cutOff],
      failed,
    };
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    throw new StorageError(
      `cannot write to ${context.platform.storage.locate("")}: ${error.message}. Import the file again to finish.`,
    );
  }
}
