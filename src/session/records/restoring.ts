// A backup's files, merged into a home. Nothing is lost, and a second merge changes nothing.

import { type FlagValue, namesFile, overlayFlags } from "../../contract/flags.ts";
import { faultOf, InputError } from "../../engine/input-error.ts";
import { catalogue } from "../../games/catalogue.ts";
import { baseName } from "../../text/paths.ts";
import { count, listed, quoted } from "../../text/phrases.ts";
import { editSettings } from "../change-setting.ts";
import type { Context } from "../context.ts";
import { type BackedUpFile, withNewPaths } from "../formats/backup.ts";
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
import { mergeSave, type Results } from "./merging-saves.ts";
import { joinLearned } from "./progress.ts";

interface Restoring extends Context, Results {
  readonly notes: string[];
  /** Where the user's files have arrived, by the paths that they had. */
  readonly moved: Map<string, string>;
}

/** Merges one file, and says whether that changed anything. It refuses with an InputError. */
type Restorer = (file: BackedUpFile, restoring: Restoring) => Promise<boolean>;

const restoreReplay: Restorer = async ({ file, text }, { store: { storage } }) => {
  if (storage.stamp(file)) return false;
  storage.write(file, text);
  return true;
};

const restoreDocument: Restorer = async ({ file, path, text }, { store, moved }) => {
  const named = documentNamed(file);
  if (!named) throw new InputError("coinop keeps no file of such a name.");
  const documents = store.documents(named.kind);
  const before = documents.list().length;
  const name = await documents.add(named.name, text);
  moved.set(path ?? file, documents.path(name));
  return documents.list().length > before;
};

const restoreOpenedFile: Restorer = async ({ file, path, text }, { platform, moved }) => {
  const opened = await platform.openedFiles?.();
  if (!opened) return false;
  const { strToU8 } = await import("fflate");
  let bytes: Uint8Array<ArrayBuffer>;
  try {
    bytes = new Uint8Array(strToU8(atob(text), true));
  } catch {
    throw new InputError("It is damaged.");
  }
  const before = opened.paths().length;
  moved.set(path ?? file, await opened.keep(baseName(file), bytes));
  return opened.paths().length > before;
};

const restoreSave: Restorer = async ({ file, text }, restoring) => {
  const [header = ""] = text.split("\n", 1);
  const moved = withNewPaths(header, restoring.moved) + text.slice(header.length);
  return mergeSave(restoring.store, file, moved, restoring);
};

const restoreProgress: Restorer = async ({ file, text: given }, restoring) => {
  const { store, platform, added, notes, moved } = restoring;
  const text = withNewPaths(given, moved);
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
  // Reading moves ours out of an earlier coinop's profile, which is no news of the backup's.
  store.progress.read(game.name, records);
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

const restoreSettings: Restorer = async ({ text }, { platform, settings, notes, moved }) => {
  const path = platform.storage.locate(settingsName);
  const theirs = parseSettings(text, "the backup's settings", (message) => notes.push(message));
  const taken: Record<string, FlagValue> = {};
  const differing: string[] = [];
  for (const [key, given] of Object.entries(theirs)) {
    if (given === undefined || settings[key] !== undefined) continue;
    const value = (namesFile(findSetting(key), given) && moved.get(String(given))) || given;
    if (namesFile(findSetting(key), value) && !platform.files().exists(String(value))) {
      notes.push(`The setting ${key} is left out: there is no file ${quoted(String(value))} here.`);
      differing.push(key);
    } else if (
      faultOf(() => checkSettings({ ...settings, ...taken, [key]: value })) === undefined
    ) {
      taken[key] = value;
      if (value !== given) differing.push(key);
    }
  }
  // A home with no settings takes the backup's comments too.
  return editSettings(platform.storage, (before) =>
    (before === undefined ? differing : Object.keys(taken)).reduce(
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
  "opened file": restoreOpenedFile,
};

export const nothingMerged = "No other file had anything new.";

function describeMerged(kinds: readonly FileKind[]): string {
  const parts = [...new Set(kinds)].map((kind) => {
    const number = kinds.filter((each) => each === kind).length;
    if (kind === "settings") return "the settings";
    return kind === "progress" ? `your progress in ${count(number, "game")}` : count(number, kind);
  });
  return parts.length > 0 ? `Merged ${listed(parts, "and")}.` : nothingMerged;
}

/** Merges a backup's files, and returns lines that say what happened. */
export async function restoreFiles(
  context: Context,
  files: readonly BackedUpFile[],
  results: Results,
  moved: Map<string, string>,
): Promise<string[]> {
  const notes: string[] = [];
  const merged = new Map<BackedUpFile, FileKind>();
  // The user's own files come first, so that what names them can follow.
  const isOwn = ({ file }: BackedUpFile) => kindOf(file) === "opened file" || documentNamed(file);
  for (const file of [...files.filter(isOwn), ...files.filter((each) => !isOwn(each))]) {
    const kind = kindOf(file.file);
    try {
      if (!kind) throw new InputError("coinop keeps no file of such a name.");
      const restore = restorers[kind] ?? restoreDocument;
      const isMerged = await restore(file, { ...context, ...results, notes, moved });
      if (isMerged) merged.set(file, kind === "profile" ? "progress" : kind);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notes.push(`Skipped ${quoted(file.file)}. ${error.message}`);
    }
  }
  return [describeMerged(files.flatMap((file) => merged.get(file) ?? [])), ...notes];
}
