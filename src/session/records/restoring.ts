// A backup's files, merged into a home. Nothing is lost, and a second merge changes nothing.

import { type FlagValue, namesFile, overlayFlags } from "../../contract/flags.ts";
import type { Finished } from "../../contract/records.ts";
import { faultOf, InputError } from "../../engine/input-error.ts";
import { catalogue } from "../../games/catalogue.ts";
import { fingerprint } from "../../text/fingerprint.ts";
import { count, listed, quoted } from "../../text/phrases.ts";
import { editSettings } from "../change-setting.ts";
import type { Context } from "../context.ts";
import type { BackedUpFile, Backup } from "../formats/backup.ts";
import { formatRecord } from "../formats/format.ts";
import { parseMatchFile } from "../formats/match-file.ts";
import { parseProgress, progressInProfile } from "../formats/progress.ts";
import {
  checkSettings,
  findSetting,
  parseSettings,
  withSetting,
} from "../formats/settings-file.ts";
import { formatFlags, parseFlags } from "../formats/stored-flags.ts";
import { profileName, progressName, settingsName } from "../stored-names.ts";
import { documentNamed, type FileKind, kindOf } from "./backing-up.ts";
import { joinLearned } from "./progress.ts";
import { holdsGame, saveName, saveNamed } from "./saves.ts";

/** How the backup's results stand to this home's. */
export interface Results {
  /** The ids of the history before the import. */
  readonly known: ReadonlySet<string>;
  readonly added: readonly Finished[];
}

interface Restoring extends Context, Results {
  readonly notes: string[];
}

/** Merges one file, and says whether that changed anything. It refuses with an InputError. */
type Restorer = (file: BackedUpFile, restoring: Restoring) => Promise<boolean>;

const restoreReplay: Restorer = async ({ file, text }, { store: { storage } }) => {
  if (storage.stamp(file)) return false;
  storage.write(file, text);
  return true;
};

const restoreDocument: Restorer = async ({ file, text }, { store }) => {
  const named = documentNamed(file);
  if (!named) throw new InputError("coinop keeps no file of such a name.");
  const documents = store.documents(named.kind);
  const before = documents.list().length;
  await documents.add(named.name, text);
  return documents.list().length > before;
};

/** A save's lines after its header. */
function movesIn(text: string): string {
  return text.slice(text.indexOf("\n") + 1);
}

/** A save whose place is taken waits beside the other, and `resume` reaches both. */
const restoreSave: Restorer = async ({ file, text: given }, { store, known, added }) => {
  const { storage } = store;
  const { header } = parseMatchFile(given, "It");
  // A save of format 1 has no id, by which to know later that it was finished.
  const { id = fingerprint(given), finished } = header;
  const text = header.id ? given : formatRecord({ ...header, id }) + movesIn(given);
  if (known.has(id) || (!finished && added.some((result) => result.id === id))) return false;
  for (const { name } of store.saves()) {
    const ours = storage.read(name) ?? "";
    if (ours.startsWith(given)) return false;
    if (!holdsGame(ours, id)) continue;
    // One game is kept once, as far as it has been played.
    const isBehind = movesIn(text).split("\n").length > movesIn(ours).split("\n").length;
    if (isBehind) storage.write(name, text);
    return isBehind;
  }
  const beside = saveName(saveNamed(file)?.game ?? "", `imported-${fingerprint(text)}`);
  storage.write(storage.stamp(file) ? beside : file, text);
  return true;
};

const restoreProgress: Restorer = async ({ file, text }, { store, platform, added, notes }) => {
  const game = catalogue.find(({ name }) => [profileName(name), progressName(name)].includes(file));
  if (!game) throw new InputError("It belongs to a game that this coinop lacks.");
  const whole = parseProgress(text, "It");
  if (!whole) throw new InputError("It is damaged.");
  const theirs = kindOf(file) === "profile" ? progressInProfile(text, "It") : whole;
  if (!theirs) return false;
  const { records = {} } = await game.load();
  const hasNews = added.some((result) => result.game === game.name);
  let offered = parseFlags(game.flags, theirs.flags);
  for (const [name, flag] of Object.entries(game.flags)) {
    const value = offered[name];
    if (value === undefined || !namesFile(flag, value) || platform.files().exists(String(value)))
      continue;
    notes.push(
      `The options of ${game.name} are left out: there is no file ${quoted(String(value))} here.`,
    );
    offered = {};
  }
  return store.progress.rewrite(game.name, records, (ours) => {
    const chosen = overlayFlags(game.flags, offered, parseFlags(game.flags, ours.flags));
    const flags = { ...ours.flags, ...formatFlags(chosen) };
    return {
      ...ours,
      ...theirs,
      ...ours,
      flags,
      learned: joinLearned(ours, theirs, records, hasNews),
    };
  });
};

const restoreSettings: Restorer = async ({ text }, { store, platform, settings, notes }) => {
  const path = store.storage.locate(settingsName);
  const theirs = parseSettings(text, "the backup's settings", (message) => notes.push(message));
  const taken: Record<string, FlagValue> = {};
  const leftOut: string[] = [];
  for (const [key, value] of Object.entries(theirs)) {
    if (value === undefined || settings[key] !== undefined) continue;
    if (namesFile(findSetting(key), value) && !platform.files().exists(String(value))) {
      notes.push(`The setting ${key} is left out: there is no file ${quoted(String(value))} here.`);
      leftOut.push(key);
    } else if (
      faultOf(() => checkSettings({ ...settings, ...taken, [key]: value })) === undefined
    ) {
      taken[key] = value;
    }
  }
  // A home with no settings takes the backup's comments too.
  return editSettings(store.storage, (before) =>
    (before === undefined ? leftOut : Object.keys(taken)).reduce(
      (edited, key) => withSetting(edited, path, key, taken[key]),
      before ?? text,
    ),
  );
};

const restorers: Partial<Record<FileKind, Restorer>> = {
  settings: restoreSettings,
  profile: restoreProgress,
  progress: restoreProgress,
  save: restoreSave,
  replay: restoreReplay,
};

function describeMerged(kinds: readonly FileKind[]): string {
  const parts = [...new Set(kinds)].map((kind) => {
    const number = kinds.filter((each) => each === kind).length;
    if (kind === "settings") return "the settings";
    return kind === "progress" ? `your progress in ${count(number, "game")}` : count(number, kind);
  });
  return parts.length > 0 ? `Merged ${listed(parts, "and")}.` : "No other file had anything new.";
}

/** Merges a backup's files, and returns lines that say what happened. */
export async function restoreFiles(
  context: Context,
  { files, missingLines }: Backup,
  results: Results,
): Promise<string[]> {
  const notes: string[] = [];
  const merged: FileKind[] = [];
  for (const file of files) {
    const kind = kindOf(file.file);
    try {
      if (!kind) throw new InputError("coinop keeps no file of such a name.");
      const restore = restorers[kind] ?? restoreDocument;
      const isMerged = await restore(file, { ...context, ...results, notes });
      if (isMerged) merged.push(kind === "profile" ? "progress" : kind);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notes.push(`Skipped ${quoted(file.file)}. ${error.message}`);
    }
  }
  if (missingLines > 0) {
    notes.push(`The backup is cut off: it lacks its last ${count(missingLines, "line")}.`);
  }
  return [describeMerged(merged), ...notes];
}
